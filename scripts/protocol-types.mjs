// Writes the client's types from protocol/. With --check it only fails if they are out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

const PROTOCOL = new URL("../protocol/", import.meta.url);
const OUTPUT = fileURLToPath(new URL("../client/web/src/net/protocol.gen.ts", import.meta.url));
const BANNER = "// Generated from protocol/ by scripts/protocol-types.mjs. Do not edit.\n\n";

/**
 * A game's own types carry its name, as in BlockshiftState.
 * @param {string} file
 * @param {string} name
 */
function typeName(file, name) {
  const [stem = ""] = file.split(".");
  if (["common", "openapi", "websocket"].includes(stem)) return name;
  return stem.charAt(0).toUpperCase() + stem.slice(1) + name;
}

/**
 * A file's definitions by type name, with each reference replaced by the name of its type.
 * @param {string} file
 * @returns {[string, object][]}
 */
function definitionsIn(file) {
  /** @type {(key: string, value: {$ref?: string} | null) => unknown} */
  const nameReference = (_key, value) => {
    if (!value?.$ref) return value;
    const { $ref, ...rest } = value;
    const [target, pointer = ""] = $ref.split("#");
    return { ...rest, tsType: typeName(target || file, pointer.replace(/.*\//, "")) };
  };
  const document = JSON.parse(readFileSync(new URL(file, PROTOCOL), "utf8"), nameReference);
  return Object.entries(document.$defs ?? document.components.schemas).map(([name, schema]) => [
    typeName(file, name),
    schema,
  ]);
}

async function generate() {
  const files = readdirSync(PROTOCOL).filter((file) => file.endsWith(".json"));
  let source = BANNER;
  const names = new Set();
  for (const [name, schema] of files.sort().flatMap(definitionsIn)) {
    // TypeScript would silently merge two interfaces of one name.
    if (names.has(name)) throw new Error(`protocol/ defines the type ${name} twice`);
    names.add(name);
    const options = { bannerComment: "", format: false, maxItems: 2 };
    source += `${await compile(simplified(schema), name, options)}\n`;
  }
  return format(source, { ...(await resolveConfig(OUTPUT)), filepath: OUTPUT });
}

/**
 * Only a list of fixed length reads well as a tuple, and a type lists only the keys that are known.
 * @param {object} schema
 */
function simplified(schema) {
  return JSON.parse(JSON.stringify(schema), (_key, value) => {
    if (value?.type === "object" && value.properties) return { ...value, additionalProperties: false };
    if (value?.type !== "array" || value.minItems === value.maxItems) return value;
    return { type: "array", description: value.description, items: value.items };
  });
}

const source = await generate();
if (!process.argv.includes("--check")) {
  writeFileSync(OUTPUT, source);
} else if (readFileSync(OUTPUT, "utf8") !== source) {
  console.error(`${OUTPUT} is out of date: run node scripts/protocol-types.mjs`);
  process.exitCode = 1;
}

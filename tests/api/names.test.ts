import { expect, test } from "vitest";
import { newPlayer } from "../support/http";
import { arcadeForFile, arcadeForTest, problem } from "./arcade";

const { server, anyone } = await arcadeForFile({ names: { blocked_words: ["Turnip", "笨蛋"] } });
const player = await newPlayer(server);
const FAMILY = "👨‍👩‍👧‍👦";

test.each([
  ["Chinese", "王小明"],
  ["Arabic", "محمد علي"],
  ["Persian with a non-joiner", "علی\u200Cرضا"],
  ["Hebrew with a direction mark", "דנה\u200F!"],
  ["Hindi", "प्रिया शर्मा"],
  ["Thai", "น้ำผึ้ง"],
  ["one letter", "é"],
  ["24 letters", "x".repeat(24)],
  ["24 families", FAMILY.repeat(24)],
  ["24 flags", "🇯🇵".repeat(24)],
  ["markup", `<b>"O'Neil"</b>\\`],
  ["SQL", "'; DROP TABLE players--"],
  ["spaces at the ends", " \u00A0Ada L\u3000\r\n", "Ada L"],
  ["24 decomposed accents", "e\u0301".repeat(24), "é".repeat(24)],
  ["decomposed Hangul", "한글".normalize("NFD"), "한글"],
])("a name may be %s", async (_what, typed, kept = typed) => {
  const created = await newPlayer(server, { name: typed });
  expect(created.name).toBe(kept);
  expect((await anyone.read(`players/${created.id}`)).name).toBe(kept);
  expect(await player.ok("PATCH", "me", { name: typed })).toMatchObject({ name: kept, named: true });
});

test.each([
  ["empty", "", "visible"],
  ["blank", " \u3000 ", "visible"],
  ["invisible", "\u200D\u3164", "visible"],
  ["25 letters", "x".repeat(25), "24"],
  ["25 families", FAMILY.repeat(25), "24"],
  ["one letter of 1,025 bytes", `x${"\u0334".repeat(512)}`, "1024"],
  ["two lines", "Ada\nL", "U+000A"],
  ["cut by a NUL", "Ada\0", "U+0000"],
  ["an escape sequence", "\u001B[31mAda", "U+001B"],
  ["overridden in direction", "Ada\u202Egpj", "U+202E"],
  ["isolated in direction", "\u2067Ada", "U+2067"],
  ["a blocked word", "big TURNIPS", "word"],
  ["a blocked word with accents", "türnip", "word"],
  ["a blocked word spelled out", "t.u.r.n i p", "word"],
  ["a blocked word in wide letters", "ｔｕｒｎｉｐ", "word"],
  ["a blocked Chinese word", "大笨蛋", "word"],
])("a name may not be %s", async (_what, name, cause) => {
  const before = await player.read("me");
  expect(await anyone.post("players", { name })).toMatchObject(problem(400, "bad_input", cause));
  expect(await player.patch("me", { name })).toMatchObject(problem(400, "bad_input", cause));
  expect(await player.read("me")).toEqual(before);
});

test("a guest has a generated name, and can go back to one", async () => {
  const guest = await newPlayer(server);
  const generated = { name: expect.stringMatching(/^[A-Z][a-z]+ [A-Z][a-z]+$/), named: false };
  expect(await guest.read("me")).toMatchObject({ ...generated, bot: false, settings: {} });
  await guest.ok("PATCH", "me", { name: "Ada" });
  expect(await guest.ok("POST", "me/generated-name")).toMatchObject(generated);
});

test("a server can allow only generated names", async () => {
  const { server, anyone } = await arcadeForTest({ names: { generated_only: true } });
  const pupil = await newPlayer(server);
  expect((await anyone.read("modes")).names.generated_only).toBe(true);
  expect(await anyone.post("players", { name: "Ada" })).toMatchObject(problem(403, "forbidden", "generated"));
  expect(await pupil.patch("me", { name: "Ada" })).toMatchObject(problem(403, "forbidden", "generated"));
  expect((await pupil.post("me/generated-name")).status).toBe(200);
  expect((await pupil.patch("me", { settings: { music: false } })).status).toBe(200);
});

// Words a message in the page's language. See docs/developers/translating.md.
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren, VNode } from "preact";
import { catalogue, isRightToLeft, locale } from "./catalogue";

type Values = Record<string, string | number>;
type Value = string | number | VNode;
type RichValues = Record<string, Value | ((content: ComponentChildren) => Value)>;

const formats = new Map<string, IntlMessageFormat>();

/** Keeps text in the other direction from reordering the words around it, in a tooltip or a title too. */
export const isolate = (text: string): string => `\u2068${text}\u2069`;

const needsIsolating = (value: unknown): value is string =>
  !isRightToLeft && typeof value === "string" && /^(?!\u2068).*[\u0590-\u08ff]/.test(value);

/** The build puts each message's number in its place. Unit tests run without the build, and so pass the English. */
function format(message: string, values: RichValues = {}): unknown {
  const entry = catalogue[message];
  if (typeof entry === "string") return entry;
  const made = formats.get(message) ?? new IntlMessageFormat(entry ?? message, locale);
  formats.set(message, made);
  return made.format<unknown>(
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, needsIsolating(value) ? isolate(value) : value]),
    ),
  );
}

/** `message` is ICU MessageFormat in English. Write it and the object of its values in place, for lint to read. */
export const t = (message: string, values?: Values): string => format(message, values) as string;

/** Like `t`, for English that has several meanings. `context` tells the translator which this is. */
export const tFor = (_context: string, message: string, values?: Values): string => t(message, values);

/** Like `t`, for a message with markup. A value may be an element, and each `<tag>` is a function of its content. */
export const tRich = (message: string, values: RichValues): ComponentChildren =>
  format(message, values) as ComponentChildren;

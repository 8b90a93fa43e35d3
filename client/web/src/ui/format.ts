import { isRightToLeft, locale } from "../i18n/catalogue";
import { isolate, t } from "../i18n/t";

const numbers = new Intl.NumberFormat(locale);
const percents = new Intl.NumberFormat(locale, { style: "unit", unit: "percent" });
const moments = new Intl.DateTimeFormat(locale, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export const formatNumber = (value: number): string => numbers.format(value);

/** "2.50" for two `digits`. */
export const formatDecimal = (value: number, digits: number): string =>
  value.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** "50%" for 50. */
export const formatPercent = (percent: number): string => percents.format(percent);

export const formatMoment = (rfc3339: string): string => moments.format(new Date(rfc3339));

/** What the server sends in place of an erased or banned player's name, or a hidden title. */
const PLACEHOLDERS = new Map(
  Object.entries({
    Anonymous: t("Anonymous"),
    "Hidden player": t("Hidden player"),
    "Hidden title": t("Hidden title"),
  }),
);

/** A name or a title as it is shown. */
export const shownName = (name: string): string => PLACEHOLDERS.get(name) ?? name;

/** A name as it is shown inside plain text. */
export const isolated = (name: string): string => isolate(shownName(name));

/** Goes between labels. The marks keep a Latin name from taking the next label's number with it. */
export const DOT = isRightToLeft ? " \u200f·\u200f " : " · ";

/** "red, green and blue". A list of the type "unit" has no "and". */
export const formatList = (items: readonly string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(locale, { type, style: type === "unit" ? "short" : "long" }).format(items);

/** "1st", "12th", to stand alone. In a sentence, the message has its own `selectordinal`. */
export const ordinal = (place: number): string =>
  t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });

/** Whole seconds, rounded up, so that 0:00 is the end. */
export function formatClock(tenths: number): string {
  const seconds = Math.ceil(tenths / 10);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// Which language the page is in. This runs before any message has loaded, so nothing that it imports may have one.
import { siteInPage } from "../net/siteInPage";
import { readStored, textOrNull } from "../net/stored";
import { type Language, setLanguage } from "./catalogue";
import { isSameLanguage, matchLanguage } from "./match";

/** Written in by the build. English is the first. */
declare const LANGUAGES: [Language, ...Language[]];

export const languages = LANGUAGES;

/** The setting as this browser last followed it. It lags, so that an offline page never needs a language it lacks. */
export const lastFollowed = (): string | null => readStored("language", textOrNull);

/** The player's choice, or else the browser's, or else the site's, or else English. */
export const preferredLanguage = (chosen: string | null): Language =>
  matchLanguage(languages, [chosen, ...navigator.languages, siteInPage().language]) ?? languages[0];

/** Call it once, and then `import()` the page's code. */
export function startInLanguage(chosen: string | null): void {
  const language = preferredLanguage(chosen);
  setLanguage(
    language,
    navigator.languages.find((tag) => isSameLanguage(tag, language.tag)),
  );
}

import "./ui/base.css";
import { lastFollowed, startInLanguage } from "./i18n/languages";

startInLanguage(lastFollowed());
void import("./app");

// The editor's own words. What Python and the check print is in English, as it is on the command line.
import { language } from "../../../src/strings";
import { en } from "./en";
import { ja } from "./ja";
import { ko } from "./ko";
import { zhHans } from "./zh-Hans";

export const words = { en, ja, ko, "zh-Hans": zhHans }[language];

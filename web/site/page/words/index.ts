// The words that only the site needs. They are apart from src/strings, so that the binary's page does not carry them.
import { language } from "../../../src/strings";
import { en } from "./en";
import { ja } from "./ja";
import { ko } from "./ko";
import { zhHans } from "./zh-Hans";

export const words = { en, ja, ko, "zh-Hans": zhHans }[language];

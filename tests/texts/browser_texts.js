// Reads {lang, data, calls} on standard input, and prints what texts.js answers to each call.
import { readFileSync } from "node:fs";
import * as texts from "../../src/carnet/web/texts.js";

const { lang, data, calls } = JSON.parse(readFileSync(0, "utf8"));
texts.useTexts(lang, data);
const functions = { ...texts };
console.log(JSON.stringify(calls.map(([name, ...args]) => functions[name](...args))));

/** Class lists as teachers paste or type them. test_class_page.py runs this in Node. */

import assert from "node:assert/strict";
import test from "node:test";
import { readClassList } from "../../src/carnet/web/class/class_list.js";

const PUPILS = [
  ["Bernard", "Léa"],
  ["Da Silva", "Jean-Baptiste"],
  ["Dupont", "Zoé"],
  ["Martin", "Léa"],
  ["N'Diaye", "Inès"],
  ["Petit", "Éloi"],
];
const SHOWN = ["Léa B.", "Jean-Baptiste", "Zoé", "Léa M.", "Inès", "Éloi"];

const up = (text) => text.toUpperCase();
const lines = (write, end = "\n") => PUPILS.map((pupil, at) => write(...pupil, at + 1)).join(end);
const capitals = lines((last, first) => `${up(last)} ${first}`);
const columns = (mark) => lines((last, first) => `${last}${mark}${first}`);
const names = (text, known) => readClassList(text, known).readings[0]?.names;

const CLEAR = {
  "surnames in capitals, first": capitals,
  "surnames in capitals, last": lines((last, first) => `${first} ${up(last)}`),
  "on one line": lines((last, first) => `${first} ${up(last)}`, ", "),
  "on one line with semicolons": lines((last, first) => `${up(last)} ${first}`, " ; "),
  "tabs under a header": `Nom\tPrénom\n${columns("\t")}\n`,
  "semicolons under a header": `NOM;PRENOM\n${columns(";")}`,
  "commas under a header": `Last name,First name\n${columns(", ")}`,
  "first names in the first column": `Prénom\tNom\n${lines((last, first) => `${first}\t${last}`)}`,
  "a column in capitals": lines((last, first) => `${up(last)}\t${first}`),
  "a column in capitals, second": lines((last, first) => `${first},${up(last)}`),
  "all in capitals under a header": up(`Nom;Prénom\n${columns(";")}`),
  "all in small letters": `nom;prénom\n${columns(";")}`.toLowerCase(),
  "one column headed with its order": `Nom et prénom\n${columns(" ")}`,
  "one column headed with the other order": `Prénom Nom\n${lines((l, f) => `${f} ${l}`)}`,
  "a title": `Classe de CE1 – Mme Durand\n${capitals}`,
  "a title with a comma": `École Jules Ferry, CE1\nAnnée 2026-2027\n\n${capitals}`,
  "a title of the class's own": `Les Coccinelles\n\n${capitals}`,
  "a title, a header and a total": `Liste des élèves;\n;\nNom;Prénom\n${columns(";")}\nTotal;6`,
  "empty rows": `\n\n${lines((last, first) => `${up(last)}\t${first}`, "\n\t\n")}\n\n`,
  "empty columns": `\tNom\t\tPrénom\t\n${lines((last, first) => `\t${last}\t\t${first}\t`)}`,
  "numbered lines": lines((last, first, n) => `${n}. ${up(last)} ${first}`),
  bullets: lines((last, first) => `•\t${up(last)} ${first}`),
  dashes: lines((last, first) => `- ${up(last)} ${first}`),
  "numbers, birthdays and levels": lines((l, f, n) => `${n}\t${up(l)}\t${f}\t0${n}/03/2019\tF\tCP`),
  "birthdays after the names": lines((l, f, n) => `${up(l)} ${f} 0${n}/03/2019`),
  "remarks in brackets": lines((last, first) => `${up(last)} ${first} (CE1)`),
  "two levels": `CP\n${capitals.replace("MARTIN", "\nCE1 :\nMARTIN")}`,
  "a header on each page": `Nom;Prénom\n${columns(";").replace("Martin", "Nom;Prénom\nMartin")}`,
  "a school's export": `"Nom élève";"Nom d'usage élève";"Prénom élève";"Deuxième prénom";"Sexe";"Prénom responsable"\r\n${lines(
    (l, f, n) => `"${up(l)}";"";"${f}";"${"ABCDEF"[n - 1]}nna";"M";"${"ABCDEF"[n - 1]}lice"`,
    "\r\n",
  )}`,
  "other first names": `Nom\tPrénoms\n${lines((last, first) => `${last}\t${first}, Marie`)}`,
  "a comma inside quotes": `Élève,Classe\n${lines((last, first) => `"${last}, ${first}",CE1`)}`,
  "a table from a text editor": `| Nom | Prénom |\n|---|---|\n${lines((l, f) => `| ${l} | ${f} |`)}`,
  "Excel's own first line": `\uFEFFsep=;\r\nNom;Prénom\r\n${columns(";")}`,
  "odd spaces": lines((last, first) => ` ${up(last)}\u00a0 ${first}\u200b `, "\r"),
  "accents typed apart": capitals.normalize("NFD"),
};

for (const [shape, text] of Object.entries(CLEAR))
  test(shape, () => {
    const { readings, sure } = readClassList(text);
    assert.deepEqual([readings[0].names, sure], [SHOWN, true]);
  });

const DOUBTFUL = {
  "two plain columns": columns("\t"),
  "two plain columns, first names first": lines((last, first) => `${first};${last}`),
  "surname, comma, first name": columns(", "),
  "surname then first name": columns(" "),
  "first name then surname": lines((last, first) => `${first} ${last}`),
  "all in capitals": up(columns(" ")),
};

for (const [shape, text] of Object.entries(DOUBTFUL))
  test(`${shape}: the teacher is asked to check`, () => {
    const { readings, sure } = readClassList(text);
    assert.deepEqual([readings[0].names, sure], [SHOWN, false]);
    assert.ok(readings.length > 1);
  });

test("first names alone", () => {
  const typed = ["Zoé", "Adam", "Lou", "Maël", "Ali"];
  for (const text of [
    typed.join("\n"),
    typed.join("\n\n"),
    typed.join(",\n"),
    typed.join("\t"),
    `Prénom\n${typed.join("\n")}`,
    "Zoé, Adam, Lou, Maël et Ali.",
    "Zoé, Adam, Lou,\nMaël, Ali",
    "zoé\nADAM\nlou\nmaël\nali",
  ])
    assert.deepEqual(names(text), typed, text);
  assert.deepEqual(names("Zoé"), ["Zoé"]);
  assert.deepEqual(names("明\nمحمد\nЮля"), ["明", "محمد", "Юля"]);
});

test("a first name of two words stays whole", () => {
  assert.deepEqual(names("Zoé\nMohamed Amine\nLou"), ["Zoé", "Mohamed Amine", "Lou"]);
  assert.deepEqual(names("BEN ALI Mohamed Amine\nde LA TOUR Zoé\nMcDONALD Tom\nLI Bo"), [
    "Mohamed Amine",
    "Zoé",
    "Tom",
    "Bo",
  ]);
});

test("a surname that is also a word of titles is still a pupil", () => {
  assert.deepEqual(names("DUPONT Zoé\nPAGE Tom\nLECOLE Lou"), ["Zoé", "Tom", "Lou"]);
});

test("twins get as many letters as tell them apart, or else a number", () => {
  assert.deepEqual(names("MARTIN Léa\nMOREAU Lea\nPETIT Léa"), ["Léa Ma.", "Lea Mo.", "Léa P."]);
  assert.deepEqual(names("MARTIN Léa\nMARTINEZ Léa"), ["Léa M. 1", "Léa M. 2"]);
  assert.deepEqual(names("Léa\nLéa\nLéa 1"), ["Léa 2", "Léa 3", "Léa 1"]);
  assert.deepEqual(names("Léa M.\nLéa B\nTom"), ["Léa M.", "Léa B", "Tom"]);
});

test("the class's own list reads back as it is, whatever is added to it", () => {
  const known = ["Léa Ma.", "Léa M. 1", "Mohamed Amine", "Marie Lou", "Tom"];
  const text = `${known.join("\n")}\nDURAND Tom`;
  assert.deepEqual(names(text, known), [...known, "Tom D."]);
});

test("lines that give no name are reported", () => {
  const text = "CE1\nNom;Prénom\nDupont;Zoé\nMartin;\nPetit;Tom\nRoux;Lou\nTotal : 4";
  assert.deepEqual(readClassList(text).readings[0].skipped, ["CE1", "Total : 4", "Martin"]);
});

test("nothing is read where there is no name", () => {
  for (const text of ["", " \n\t", "1\n2\n3", "Nom;Prénom", '"'])
    assert.deepEqual(readClassList(text).readings, [], text);
});

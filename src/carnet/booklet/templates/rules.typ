// The parts of a game's rules, at whatever size the text is.
#import "common.typ": *

#let headings = texts.rules.headings
// No taller than the text, so that its line keeps the same spacing.
#let house = box(width: 1em, height: 0.6em, place(top + left, dy: -0.24em, box(height: 1em, {
  picture("icon-home", height: 1em)
})))

// What players shout stands out, and is never split.
#let sentence(line, colours) = {
  show regex("[«“][^«»“”]{1,22}![\u{a0}]?[»”]"): cry => box(rubric(cry, colours))
  if line.house [#house~]
  // A number stays with what it counts.
  line.text.replace(regex("(\\d) "), found => found.captures.first() + "\u{a0}")
}

#let sentences(lines, colours) = lines.map(line => sentence(line, colours)).join(" ")

#let steps(lines, colours, gap: 0.8em) = grid(
  columns: (1.75em, 1fr),
  row-gutter: gap,
  align: top + left,
  ..lines
    .enumerate(start: 1)
    .map(((number, line)) => (
      place(dy: -0.28em, badge(number, colours, size: 1.2em)),
      sentence(line, colours),
    ))
    .flatten(),
)

#let bullets(lines, colours, gap: 0.55em) = grid(
  columns: (0.9em, 1fr),
  row-gutter: gap,
  align: top + left,
  ..lines.map(line => (rubric("•", colours), sentence(line, colours))).flatten(),
)

// Lines that each have a drawing where a step has its number, up to `across` in a row.
#let pictured(lines, colours, height, across: 1, gap: 0.5em) = {
  let tile(line) = grid(
    columns: (auto, 1fr),
    column-gutter: 0.45em,
    align: horizon,
    if line.picture == none { rubric("•", colours) } else {
      picture(line.picture, colour: colours.deep, height: height)
    },
    sentence(line, colours),
  )
  // Rows are as even as can be, and the first is the short one.
  let per-row = calc.ceil(lines.len() / calc.ceil(lines.len() / across))
  let rows = lines.rev().chunks(per-row).rev().map(array.rev)
  stack(spacing: gap, ..rows.map(row => grid(
    columns: (1fr,) * row.len(),
    column-gutter: 0.7em,
    align: horizon,
    ..row.map(tile),
  )))
}

#let facts(chapter) = [
  #box[#sign("icon-players") #strong(chapter.players)] #h(0.8em)
  #box[#sign("icon-clock") #chapter.minutes]
]

#let house-key(chapter, rulings) = {
  let lines = ("material", "aim", "play", "cards", "calls", "end").map(part => chapter.at(part))
  if (lines.join() + rulings).any(line => line.house) [#house #emph(words.house_key)]
}

#let common-ground = texts.rules.common.map(line => (text: line, house: false))

// The ranks from lowest to highest, climbing.
#let ladder(width) = block(width: width, height: 0.27 * width, {
  let cards = ("2S", "3H", "4C", "5D", "6S", "7H", "8C", "9D", "10S", "JH", "QC", "KD")
  for (index, card) in (..cards, "strong-AS").enumerate() {
    let drawn = picture("card-" + card, width: 0.16 * width)
    place(bottom + left, dx: index * 0.07 * width, dy: -index * 0.0035 * width, drawn)
  }
})

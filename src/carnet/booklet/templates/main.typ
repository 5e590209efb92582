// Each sheet that was ordered, in turn.
#import "kit.typ": *

#set document(title: texts.shell.title)
#set page(paper: if order.paper == "letter" { "us-letter" } else { order.paper }, margin: 0pt)
// Children who are learning to read do better without ligatures and broken words.
#set text(font: "Libertinus Serif", size: 11pt, fill: ink, lang: order.lang)
#set text(ligatures: false, hyphenate: false)
#set par(leading: 0.52em, spacing: 0pt, linebreaks: "optimized")
#set block(spacing: 0pt)
#show heading: it => it.body

#for sheet in order.sheets {
  include sheet + ".typ"
}

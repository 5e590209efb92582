// Each sheet that was asked for, in turn.
#import "common.typ": *

#set document(title: texts.shell.title)
#set page(paper: if request.paper == "letter" { "us-letter" } else { request.paper }, margin: 0pt)
// Children who are learning to read do better without ligatures and broken words.
#set text(font: "Libertinus Serif", size: 11pt, fill: ink, lang: request.lang)
#set text(ligatures: false, hyphenate: false)
#set par(leading: 0.52em, spacing: 0pt, linebreaks: "optimized")
#set block(spacing: 0pt)
#show heading: it => it.body

#for sheet in request.sheets {
  new-leaf
  include sheet + ".typ"
}

// For a printer that prints on one side: each sheet of cards goes through it again.
#import "packs.typ": *

#sheet(backs(words.backs.advice))

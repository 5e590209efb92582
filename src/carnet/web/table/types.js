/** The shapes that a layout uses, for the type checker. */

/**
 * @typedef {import("../types.js").View} View
 * @typedef {import("../types.js").GameEvent} GameEvent
 * @typedef {import("../types.js").PlayerInfo} PlayerInfo
 * @typedef {import("./scene.js").TableScene} Scene
 * @typedef {View["zones"]} Zones
 * @typedef {{x: number, y: number, w: number, h: number}} Box
 * @typedef {Box & {cells: Box[]}} Region
 * @typedef {Record<string, (width: number) => Record<string, number>>} RegionNeeds
 *   Heights that a region's cards need at its width. `hand` giving `{least}` sets `--hand-least`.
 *
 * @typedef {string | {className: string, picture?: string, items?: Item[]}} Item
 *
 * @typedef {object} Control
 * @property {string} id
 * @property {string} label
 * @property {number} [seat] Who acts, when the device holds several seats.
 * @property {string} [action] Sent by one tap.
 * @property {boolean} [picks] A tap picks it up, for a second tap elsewhere.
 * @property {(picked: string) => string | null} [after] Its action once `picked` is picked.
 * @property {string} [opens] How the actions begin whose controls appear once this is picked.
 * @property {boolean} [drags] It is a card, to be dragged, lifted and lit.
 * @property {boolean} [lit] Overrides what the `lit` help would work out.
 * @property {boolean} [race] Fires as the finger comes down.
 * @property {string} [key] A keyboard shortcut.
 *
 * @typedef {object} Piece
 * @property {string} key Names it from one drawing to the next.
 * @property {Box} box
 * @property {string} className
 * @property {Item[]} [items]
 * @property {string} [label] For a screen reader. Without one or a control, it is decoration.
 * @property {Control} [control]
 * @property {Record<string, string>} [style]
 * @property {string} [group]
 *
 * @typedef {{key: string, name: string | null, box: Box, angle: number}} Spot Where a card lies.
 *
 * @typedef {object} Moment The game's great moment. Only a person's is celebrated.
 * @property {Item[]} show Each is a `prop`, which layout.css moves.
 * @property {string} tune Notes such as `C5 F#5 - G5`, played in place of the beat's sound.
 * @property {number} noteMs
 * @property {number} [seat] Whose it is, if not the speaker's.
 *
 * @typedef {object} Beat How one event is shown and heard.
 * @property {number} [seat] Who speaks or reacts, if not the event's seat.
 * @property {string} [cry] Words in the bubble, also read aloud.
 * @property {Item[]} [show] Pictures in the bubble.
 * @property {boolean} [joins] Adds to the newest bubble, whoever's it is.
 * @property {"good" | "bad"} [tone] Whether the speaker was right.
 * @property {number[]} [favours] The seats for which it is good news too, or instead.
 * @property {number[]} [hurts] Those for which it is bad news. Their faces fall.
 * @property {string} [mood]
 * @property {import("../sound.js").SoundName} [sound]
 * @property {Moment} [moment]
 * @property {number} [hold] Milliseconds to look at it before the next event.
 * @property {number} [atLeast] It is a result: milliseconds that it is shown, however hurried.
 * @property {number} [lasts] Milliseconds that the bubble and the mood stay.
 * @property {string} [crown] A zone whose top card is singled out.
 * @property {Zones} [zones] Cards to put on show that no move brings.
 * @property {number} [position] Which hidden card the next move takes.
 * @property {boolean} [aloud] Read the event's sentence aloud.
 *
 * @typedef {object} Prompt
 * @property {string} text
 * @property {Item[]} [show] The same in pictures.
 * @property {string} [discreet] Said aloud instead, where `text` would tell rivals of the hand.
 *
 * @typedef {Prompt & {steps: string[]}} Clue Its `steps` are said one at a time, then its `text`.
 *
 * @typedef {object} Layout
 * @property {boolean} [race] Cards are shown the moment that they are known.
 * @property {string[]} [forAll] Events that a shared device shows with every hand hidden, as it
 *   does a `reveal`.
 * @property {(scene: Scene) => void} draw
 * @property {(scene: Scene) => Prompt | null} prompt What this device's player is to do.
 * @property {Record<string, (event: GameEvent, scene: Scene) => Beat>} beats
 * @property {(refusal: import("../types.js").Refusal, scene: Scene) => Clue | null} [clue] Takes
 *   the place of a refusal's words, sound and shake. `draw` follows it by `scene.clueStep`.
 * @property {string[]} [losingCards] The cards that a loser holds on the podium.
 * @property {Record<string, (event: GameEvent, scene: Scene) => Item[]>} [signs] An event's
 *   pictures in the narration, if the cards that it names do not tell it.
 */

export {};

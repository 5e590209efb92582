/** The frames of room/frames.py, for the type checker. A test holds the two equal. */

/**
 * @typedef {string | number | boolean | number[]} OptionValue
 * @typedef {Record<string, OptionValue>} Options
 * @typedef {{names: string[], you: number | null}} Who
 * @typedef {{code: string, details: Record<string, any>}} Refusal
 * @typedef {{type: string, at: number} & Record<string, any>} GameEvent
 *
 * @typedef {object} Outcome
 * @property {number[]} winners
 * @property {number[]} losers
 * @property {number[]} scores
 * @property {string} reason
 * @property {Record<string, number>} counts
 *
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat
 * @property {number} players
 * @property {number} dealer
 * @property {Record<string, any>} options
 * @property {number} now
 * @property {Record<string, (string | null)[]>} zones
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {Record<string, number>} counts
 * @property {Record<string, any>} facts
 * @property {number[]} awaited
 * @property {number[]} out
 * @property {Outcome | null} outcome
 *
 * @typedef {object} Helps
 * @property {boolean} lit
 * @property {boolean} lift
 * @property {boolean} auto
 * @property {boolean} more_time
 * @property {number} head_start_ms
 * @property {boolean} judge
 *
 * @typedef {object} PlayerInfo
 * @property {number} id
 * @property {string} name
 * @property {number} twin
 * @property {string} animal
 * @property {string | null} bot
 * @property {boolean} mine
 * @property {boolean} host
 * @property {boolean} away
 * @property {boolean} stand_in
 * @property {number} wins
 * @property {Helps} helps
 * @property {boolean} left
 * @property {boolean} plays_next
 *
 * @typedef {object} NextMatch
 * @property {string} game
 * @property {number} size
 * @property {Options} options
 * @property {number} minutes
 * @property {boolean} gages
 * @property {string | null} problem
 * @property {boolean} small_children
 * @property {{options: Options, minutes: number}} own
 * @property {boolean} faces
 *
 * @typedef {"timer" | "host" | "tutorial"} StopCause
 *
 * @typedef {object} MatchInfo
 * @property {number} number
 * @property {string} game
 * @property {PlayerInfo[]} seats
 * @property {boolean} guided
 * @property {"asked" | "away" | "teacher" | null} paused
 * @property {number | null} ends_at
 * @property {string[]} gages
 * @property {string | null} gage
 * @property {number[]} paused_by
 * @property {StopCause | null} stopped_by
 * @property {boolean} played
 * @property {{seat: number, since: number, until: number | null}[]} absences
 * @property {string[][]} stickers
 * @property {({deed: string, count: number} | null)[]} praise
 *
 * @typedef {{player: number, to: number[], may_lend: boolean}} SeatOffer
 *
 * @typedef {object} TableFrame
 * @property {"table"} type
 * @property {string} code
 * @property {boolean} host
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} screens
 * @property {PlayerInfo[]} players
 * @property {NextMatch} next
 * @property {MatchInfo | null} round
 * @property {{number: number, game: string, stopped_by: StopCause | null}[]} finished
 * @property {SeatOffer[]} seat_offers
 * @property {boolean} faces_allowed
 * @property {boolean} may_erase
 * @property {{code: string, paused: boolean, muted: boolean, rematch: boolean} | null} classroom
 *
 * @typedef {{seat: number | null, view: View, events: GameEvent[]}} Side
 *
 * @typedef {object} GameFrame
 * @property {"game"} type
 * @property {number} round
 * @property {[number, number]} stamp
 * @property {boolean} fresh
 * @property {number} speed
 * @property {Side[]} sides
 * @property {number | null} shown_seat
 * @property {{say: string, action: string | null} | null} guide
 *
 * @typedef {object} HintFrame
 * @property {"hint"} type
 * @property {number} seat
 * @property {string | null} action
 * @property {string} why
 * @property {Record<string, any>} details
 *
 * @typedef {"happy" | "sad" | "surprised" | "laughing" | "love"} Face
 * @typedef {{type: "face", player: number, face: Face}} FaceFrame
 * @typedef {{type: "ack", id: number}} AckFrame
 * @typedef {{type: "refused", id: number | null} & Refusal} RefusedFrame
 * @typedef {{type: "welcome", code: string, token: string}} WelcomeFrame
 * @typedef {{type: "ping", n: number}} PingFrame
 * @typedef {{type: "closed", code: string}} ClosedFrame
 * @typedef {TableFrame | GameFrame | HintFrame | AckFrame | RefusedFrame | WelcomeFrame
 *   | FaceFrame | PingFrame | ClosedFrame} Frame
 *
 * @typedef {object} GameInfo One entry of api/games.
 * @property {string} id
 * @property {number[]} players
 * @property {number} usual_players
 * @property {number} minutes
 * @property {number} age
 * @property {string[]} stickers
 * @property {string} colour
 * @property {boolean} real_time
 * @property {boolean} secret_hands
 * @property {number} team_size
 * @property {boolean} skill
 * @property {boolean} gage
 * @property {boolean} judge
 * @property {boolean} guided
 * @property {string[]} levels
 * @property {{name: string, values: OptionValue[], default: OptionValue}[]} options
 * @property {{options: Options, minutes: number}} small_children
 * @property {{step: string, options: Options, name: string}[]} pictures
 */

export {};

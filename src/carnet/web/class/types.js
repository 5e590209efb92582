/** The frames of host/class_protocol.py, for the type checker. A test holds the two equal. */

/** @import {ClosedFrame, Helps, MatchInfo, Options, WelcomeFrame} from "../types.js" */

/**
 * @typedef {object} Choice
 * @property {string} game
 * @property {number | null} size
 * @property {Options} options
 * @property {number} minutes
 * @property {boolean} small_children
 * @property {string} level
 *
 * @typedef {object} PupilInfo
 * @property {number} id
 * @property {string} name
 * @property {string | null} animal
 * @property {boolean} absent
 * @property {Helps} helps
 * @property {boolean} claimed
 * @property {number | null} table
 *
 * @typedef {object} SeatProgress
 * @property {number | null} pupil
 * @property {string} animal
 * @property {number | null} awaited_ms
 * @property {boolean} out
 * @property {boolean} won
 * @property {boolean} stand_in
 *
 * @typedef {object} TableProgress
 * @property {string} game
 * @property {string} next_game
 * @property {"lobby" | "playing" | "over"} phase
 * @property {string | null} problem
 * @property {MatchInfo["paused"]} paused
 * @property {boolean} muted
 * @property {boolean} running
 * @property {number | null} ends_in_ms
 * @property {number} matches
 * @property {SeatProgress[]} seats
 * @property {number[]} here
 *
 * @typedef {object} ClassFrame
 * @property {"class"} type
 * @property {string} code
 * @property {string} invitation
 * @property {Choice} choice
 * @property {number} per_device
 * @property {PupilInfo[]} pupils
 * @property {(TableProgress | null)[]} tables
 * @property {Choice[]} choices
 *
 * @typedef {object} NameInfo
 * @property {number} id
 * @property {string} name
 * @property {string | null} animal
 * @property {number | null} table
 * @property {boolean} mine
 * @property {boolean} claimed
 * @property {boolean} free
 *
 * @typedef {{type: "names", code: string, names: NameInfo[], table: string | null}} NamesFrame
 *
 * @typedef {object} Result
 * @property {string} game
 * @property {number} players
 * @property {Options} options
 * @property {number} dealer
 * @property {number[]} winners
 * @property {number[]} losers
 * @property {string} reason
 * @property {number} count
 *
 * @typedef {{type: "results", results: Result[]}} ResultsFrame
 * @typedef {ClassFrame | NamesFrame | ResultsFrame | WelcomeFrame | ClosedFrame} FrameOfClass
 */

export {};

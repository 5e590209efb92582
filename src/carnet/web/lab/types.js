/** What the api/lab routes exchange. lab/api.py is their other end. */

/** @import {OptionValue, Options} from "../types.js" */

/**
 * @typedef {object} Experiment
 * @property {number} players
 * @property {string} measure
 * @property {string[]} bots
 * @property {Options} options
 * @property {[name: string, values: OptionValue[]] | null} compare
 *
 * @typedef {{game: string, experiment: Experiment}} Subject
 * @typedef {Subject & {name: string, ages: [number, number], right: number, pictures: string[]}} Question
 *
 * @typedef {object} Menu
 * @property {number} most_games
 * @property {number} run_minutes
 * @property {Question[]} questions
 * @property {Record<string, {measures: string[], levels: string[]}>} games
 *
 * @typedef {{label: string, picture: string, odds: "likely" | "possible" | "rare"}} Category
 *
 * @typedef {object} Description
 * @property {string} title
 * @property {Category[]} categories A game's value is an index here; with none, it is its length.
 * @property {boolean} counts_tables
 * @property {string[]} variants One empty name, unless a rule is compared.
 * @property {{one: string, other: string}} unit
 * @property {string[]} setting
 * @property {string[]} rules The setting, less the bots.
 * @property {string} command
 *
 * @typedef {Map<number, number>} Histogram How many games had each value.
 */

export {};

/** Keeps a device's tokens for its classes. */

import { classesOf } from "../screens/saved_state.js";
import { remember } from "../storage.js";

/** @import {Role, SavedClass} from "../screens/saved_state.js" */

/** @type {(role: Role, code: string) => SavedClass | undefined} */
export const savedClass = (role, code) => classesOf(role).find((saved) => saved.code === code);

/** @type {(role: Role, code: string) => SavedClass[]} */
const others = (role, code) => classesOf(role).filter((saved) => saved.code !== code);

/** @param {Role} role @param {SavedClass} saved @returns {boolean} Whether it will outlive the page. */
export const saveClass = (role, saved) =>
  remember(`classes.${role}`, [saved, ...others(role, saved.code)]);

/** @type {(role: Role, code: string) => unknown} */
export const forgetClass = (role, code) => remember(`classes.${role}`, others(role, code));

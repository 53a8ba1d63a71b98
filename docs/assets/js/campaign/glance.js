/** Reading a stored campaign without Python. */

import { apart } from "./places.js";

/** @typedef {"hex" | "watch" | "downtime"} Game */

/**
 * What a stored text says of itself, or nothing if it cannot be read.
 * @param {string | null} text
 * @returns {Partial<Record<Game, {day?: number}>> & {name?: string, game?: Game, members?: unknown[], picture?: {id: string}, journal?: unknown, house_rules?: unknown, version?: number, lineage?: import("./schema.js").Lineage & {check: number}}}
 */
export function glance(text) {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Text that differs whenever the table's rules do. Version 1 kept its switches elsewhere.
 * @param {string | null} text
 */
export function rulesIn(text) {
  const { version, house_rules: rules = [] } = glance(apart(text).text);
  return version === 1 ? "version 1" : JSON.stringify(rules);
}

/** @param {string | null} text */
export const nameIn = (text) => `${glance(text).name ?? "My campaign"}`;

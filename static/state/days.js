// Days, written as 2030-01-31 in the player's own time zone.
import { signal } from "@preact/signals";

export const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** In UTC. @param {number} millis */
const dayAt = (millis) => new Date(millis).toISOString().slice(0, "yyyy-mm-dd".length);

function dayOnTheClock() {
  const now = new Date();
  return dayAt(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);
}

const lastSeen = signal(dayOnTheClock());

/** It reads the clock, and whatever is drawn from it is drawn again after midnight. */
export function today() {
  lastSeen.value; // read only to subscribe
  return dayOnTheClock();
}

export function watchTheClock() {
  const look = () => {
    lastSeen.value = dayOnTheClock();
  };
  setInterval(look, MINUTE_MS);
  // Timers stand still while a phone sleeps.
  document.addEventListener("visibilitychange", look);
}

/**
 * @param {string} day
 * @param {number} days Negative for an earlier one.
 */
export const dayAfter = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/** Whether it is on the calendar, as 31 February is not. @param {string} day */
export const isDay = (day) => !Number.isNaN(Date.parse(day)) && dayAfter(day, 0) === day;

/** @param {string} day */
const yearOf = (day) => day.slice(0, "yyyy".length);

/** As "Thu 31 Jan", with the year if it is another. @param {string} day */
export function dayName(day) {
  const name = new Date(day).toLocaleDateString("en-GB", {
    timeZone: "UTC",
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return yearOf(day) === yearOf(today()) ? name : `${name} ${yearOf(day)}`;
}

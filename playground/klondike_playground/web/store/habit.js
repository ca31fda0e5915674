// The habit that My games last found, for pages that have no engine to ask. It is only a cache.

const KEY = "klondike:habit";
const VERSION = 1;

/**
 * @param {number} coach
 * @param {string | undefined} cause
 */
export function keepHabit(coach, cause) {
  try {
    if (cause) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, coach, cause }));
    else localStorage.removeItem(KEY);
  } catch {
    // The engine will find it again.
  }
}

/**
 * @param {import("../shared/protocol.js").CoachSettings} coach another's finding is ignored
 */
export function keptHabit(coach) {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "");
    return coach.habits.find(({ cause }) => kept.version === VERSION && kept.coach === coach.version && kept.cause === cause);
  } catch {
    return undefined;
  }
}

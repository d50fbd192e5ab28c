// Years, months and days, written as 2024, 2024-03 and 2024-03-09.

export const PERIODS = ["year", "month", "day"];
const LENGTHS = { year: 4, month: 7, day: 10 };
const MOST_PERIODS = 4000;
const DAY_MS = 86400000;

// The finest period that gives a readable chart of a column.
export function suitPeriod({ first, last }) {
  const days = (new Date(last) - new Date(first)) / DAY_MS;
  if (days > 6 * 365 || last.length <= LENGTHS.year) return "year";
  return days > 62 || last.length <= LENGTHS.month ? "month" : "day";
}

function next(period, per) {
  const date = new Date(period);
  if (per === "year") date.setUTCFullYear(date.getUTCFullYear() + 1);
  else if (per === "month") date.setUTCMonth(date.getUTCMonth() + 1);
  else date.setUTCDate(date.getUTCDate() + 1);
  return date.toISOString().slice(0, LENGTHS[per]);
}

// The sorted periods, with the empty ones between them. Dates that are coarser than `per` stay as they are.
export function fillPeriods(periods, per) {
  const whole = periods.filter((period) => period.length === LENGTHS[per]);
  const filled = whole.slice(0, 1);
  while (filled.length && filled.at(-1) < whole.at(-1)) {
    if (filled.length > MOST_PERIODS) return periods;
    filled.push(next(filled.at(-1), per));
  }
  return [...new Set([...filled, ...periods])].sort();
}

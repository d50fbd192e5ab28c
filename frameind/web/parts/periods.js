// Years, months and days, written as 2024, 2024-03 and 2024-03-09.

export const PERIODS = ["year", "month", "day"];
export const PERIOD_LENGTHS = { year: 4, month: 7, day: 10 };
const DAY_MS = 86400000;

// The finest period that gives a readable chart of a column.
export function suitPeriod({ first, last }) {
  const days = (new Date(last) - new Date(first)) / DAY_MS;
  if (days > 6 * 365 || last.length <= PERIOD_LENGTHS.year) return "year";
  return days > 62 || last.length <= PERIOD_LENGTHS.month ? "month" : "day";
}

export const kindOfPeriod = (period) => PERIODS.find((per) => PERIOD_LENGTHS[per] === period.length);

// Periods of one kind that follow each other have numbers that do.
export function numberPeriod(period) {
  const [year, month, day] = period.split("-").map(Number);
  if (day !== undefined) return new Date(0).setUTCFullYear(year, month - 1, day) / DAY_MS;
  return month === undefined ? year : 12 * year + month - 1;
}

export function namePeriod(number, per) {
  const months = per === "year" ? 12 * number : number;
  const time = per === "day" ? number * DAY_MS : new Date(0).setUTCFullYear(0, months);
  return new Date(time).toISOString().slice(0, PERIOD_LENGTHS[per]);
}

// A month or a day that the calendar lacks gets the number of another.
export const isPeriod = (text) =>
  /^\d{4}(-\d\d){0,2}$/.test(text) && namePeriod(numberPeriod(text), kindOfPeriod(text)) === text;

// The number of a period's first or last day.
export function findEdge(period, isLast) {
  const [year, month, day] = period.split("-").map(Number);
  if (day !== undefined || !isLast) return numberPeriod(`${year}-${month ?? 1}-${day ?? 1}`);
  return numberPeriod(`${year}-${(month ?? 12) + 1}-0`);
}

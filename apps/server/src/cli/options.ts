import { InvalidArgumentError, Option } from "@commander-js/extra-typings";

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Commander infers each flag's type. */

export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
  };
}

function webOrigin(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("Give an address with no path, such as https://parlour.example.");
}

export const MAX_DAYS = 36_500;

export const dataOption = () =>
  new Option("--data <dir>", "the server's data folder, for SQLite")
    .env("PARLOUR_DATA")
    .default("./parlour-data");

export const databaseOption = () =>
  new Option("--database-url <url>", "use this PostgreSQL database instead").env(
    "PARLOUR_DATABASE_URL",
  );

export const publicUrlOption = () =>
  new Option("--public-url <url>", "the address that friends open, when behind a proxy")
    .env("PARLOUR_PUBLIC_URL")
    .argParser(webOrigin);

export const portOption = (about: string) =>
  new Option("--port <n>", about).env("PARLOUR_PORT").argParser(wholeNumber(65_535)).default(3000);

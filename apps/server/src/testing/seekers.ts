import { eventually, type House } from "./house";
import type { Api, TestGuest } from "./clients";

/** Everything that a subscription has said so far, with a refusal as its status and reason. */
export function heard(procedure, input?) {
  const all = [];
  const subscription = procedure.subscribe(input, {
    onData: (news) => all.push(news),
    onError: ({ data }) => all.push(`${data?.httpStatus} ${data?.reason}`),
  });
  return Object.defineProperty(all, "stop", { value: () => subscription.unsubscribe() });
}

export function seek(api: Api, game = "nox") {
  return heard(api.pairing.seek, { game, progress: true });
}

/** Lets time pass, a little at a time, until the check holds. */
export function inTime<Result>({ clock }: House, check: () => Result | Promise<Result>) {
  return eventually(() => (clock.advance(250), check()));
}

/** Waits until each of these seeks has its table. */
export function tablesOf(house: House, seeks: { table?: string }[][]) {
  return inTime(house, () =>
    seeks.map((news) => {
      const table = news.at(-1)?.table;
      if (table === undefined) throw new Error(`Still seeking: ${JSON.stringify(news)}`);
      return table;
    }),
  );
}

/** These guests seek, and get a rated table. */
export async function ratedTable(house: House, people: TestGuest[], game = "nox") {
  const seeks = people.map(({ token }) => seek(house.socket(token).api, game));
  return (await tablesOf(house, seeks))[0];
}

export function guestsOf(house: House, ...names: string[]) {
  return Promise.all(names.map((name) => house.guest(name)));
}

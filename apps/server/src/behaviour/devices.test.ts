import { describe, expect, it } from "vitest";
import { eventually, deal, refusalOf, watch } from "../testing/house";
import { heard } from "../testing/seekers";
import { eachStore } from "../testing/stores";

describe.each(eachStore())("a guest's other devices, on %s", (_name, open) => {
  it("hear of a rename and a mark, and nobody else hears of the mark", async () => {
    const { house, other } = await open();
    const { table, people } = await deal(house, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
    const [ann, bob] = people.map(({ token }) => other.socket(token).api);
    const names = [ann, bob].map((api) => heard(api.session.watch));
    const notebooks = [ann, bob].map((api) => heard(api.notebook.watch, { table }));
    const { entries } = watch(bob, table);
    await eventually(() => expect([...names, ...notebooks].flat()).toHaveLength(4));
    const { version } = await bob.table.get.query({ table });

    await people[0].api.notebook.mark.mutate({ table, marks: { rope: "no" } });
    await eventually(() =>
      expect(notebooks[0]).toEqual([{ marks: {} }, { marks: { rope: "no" } }]),
    );
    await people[0].api.session.rename.mutate({ name: "Annie" });
    await eventually(() => expect(names[0].map(({ name }) => name)).toEqual(["Ann", "Annie"]));

    await eventually(() =>
      expect(entries.slice(version)).toMatchObject([{ event: { type: "renamed" } }]),
    );
    expect([names[1], notebooks[1]]).toEqual([
      [{ name: "Bob", transferExpiresAt: null }],
      [{ marks: {} }],
    ]);
  });

  it("are the only ones who may follow a notebook", async () => {
    const { house, other } = await open();
    const { table } = await deal(house, { game: "cluedo" }, ["Ann", "Bob", "Cy"]);
    const [guest, stranger] = [(await house.guest("Di")).token, undefined].map(other.socket);
    const answers = [
      heard(guest.api.notebook.watch, { table }),
      heard(stranger.api.notebook.watch, { table }),
      heard(stranger.api.session.watch),
    ];
    await eventually(() =>
      expect(answers).toEqual([
        ["403 not-seated"],
        ["401 no-session"],
        [{ name: null, transferExpiresAt: null }],
      ]),
    );
  });

  it("can tell whose a transfer code is without using it, and when it has been used", async () => {
    const { house, other } = await open();
    const [ann, namesake] = [await house.guest("Ann"), await house.guest("Ann")];
    const session = heard(other.socket(ann.token).api.session.watch);
    const { code, expiresAt } = await ann.api.session.offerTransfer.mutate();
    await eventually(() => expect(session.at(-1).transferExpiresAt).toBe(expiresAt));

    const check = (api, given = code) => api.session.checkTransfer.mutate({ code: given });
    expect(await check(ann.api)).toEqual({ name: "Ann", isYou: true });
    expect(await check(namesake.api)).toEqual({ name: "Ann", isYou: false });
    await house.visitor.session.claimTransfer.mutate({ code });
    await eventually(() => expect(session.at(-1).transferExpiresAt).toBeNull());
    expect(await refusalOf(check(ann.api))).toBe("401 bad-transfer");

    const late = await ann.api.session.offerTransfer.mutate();
    house.clock.advance(15 * 60_000);
    expect(await house.visitor.site.time.query()).toEqual({ now: late.expiresAt });
    expect(await refusalOf(check(ann.api, late.code))).toBe("401 bad-transfer");
  });
});

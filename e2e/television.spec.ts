import { Company } from "./support/company";
import { screensOf } from "./support/sizes";
import { ALIKE_NAMES, sweep } from "./support/sweep";
import { expect, test } from "./support/test";

test("a television shows one picture, scaled", async ({ visitor, parlour }) => {
  const terms = { game: "nox", turnSeconds: 600, options: { roundLimit: true } } as const;
  const company = await Company.gather(parlour, terms, ALIKE_NAMES);
  const tv = await visitor({ locale: "ru", viewport: { width: 960, height: 540 } });
  await tv.goto(`${company.path}?tv`);
  const names = tv.locator("bdi");

  async function sweepPicture(phase: string) {
    const first = await names.last().boundingBox();
    await sweep(tv, phase, screensOf(["tv"], 1, 1), {
      needed: [names, tv.getByRole("img", { name: /QR/ })],
      async more({ width }) {
        const box = await names.last().boundingBox();
        return Object.keys(box)
          .filter((side) => Math.abs((box[side] * 960) / width - first[side]) > 1)
          .map((side) => `a name's ${side} is not to scale`);
      },
    });
  }

  await expect(names).toHaveCount(6);
  await tv.evaluate(() => document.fonts.ready);
  await sweepPicture("tv-waiting");
  await company.host.start.mutate({ table: company.table });
  for (let moves = 0; moves < 4; moves++) await company.move();
  await expect(tv.getByRole("log").getByText(/кладёт/)).toHaveCount(4);
  await sweepPicture("tv-nox");
});

import { expect, it } from "vitest";
import { Following } from "./following";

/** A list that is 100 px tall, scrolled to the end of its 1,000 px of lines. */
function followed() {
  const following = new Following();
  const box = { scrollTop: 0, scrollHeight: 1_000, clientHeight: 100 };
  const scrollTo = (scrollTop: number) => {
    box.scrollTop = scrollTop;
    following.onScroll({ currentTarget: box });
  };
  const isFollowing = () => {
    following.keepUp(box);
    box.scrollTop = Math.min(box.scrollTop, box.scrollHeight - box.clientHeight);
    return box.scrollTop === box.scrollHeight - box.clientHeight;
  };
  scrollTo(900);
  return { following, scrollTo, isFollowing };
}

it("lets go when the reader scrolls up, and takes hold again at the end", () => {
  const { scrollTo, isFollowing } = followed();
  scrollTo(300);
  expect(isFollowing()).toBe(false);
  scrollTo(880);
  expect(isFollowing()).toBe(true);
});

it("holds on when the browser scrolls up because old lines have gone", () => {
  const { following, scrollTo, isFollowing } = followed();
  following.expectShift();
  scrollTo(300);
  expect(isFollowing()).toBe(true);
  scrollTo(300);
  expect(isFollowing()).toBe(false);
});

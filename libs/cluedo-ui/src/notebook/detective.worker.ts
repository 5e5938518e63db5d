import { explain, notebookGrid } from "@parlour/cluedo";
import type { Question } from "./detective";

addEventListener("message", ({ data, ports }: MessageEvent<Question>) => {
  const { events, viewer } = data;
  ports[0]?.postMessage(
    "help" in data
      ? notebookGrid(events, viewer, data.help)
      : explain(events, viewer, data.card, data.owner),
  );
});

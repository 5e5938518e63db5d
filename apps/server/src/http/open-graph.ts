import { PICTURE_SIZE, summaryOf } from "@parlour/preview";
import type { FastifyRequest } from "fastify";
import { originForFriends, type Whereabouts } from "./connection";
import { pictureAddress, SITE_PICTURE } from "./pictures";
import type { FoundTable } from "./table-page";

const SITE = {
  title: "Parlour: Cluedo and Nox online",
  description: "Play with friends or bots, in your browser. No sign-up.",
  locale: "en_GB",
};

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Without `--public-url` it comes from the request, so it counts only if it is a plain origin. */
function originOf(request: FastifyRequest, where: Whereabouts): string | undefined {
  const origin = originForFriends(request, where) ?? `${request.protocol}://${request.host}`;
  return /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : undefined;
}

/** What a chat app shows of a link. It needs whole addresses, which the export could not know. */
export function openGraphTags(
  request: FastifyRequest,
  where: Whereabouts,
  table?: FoundTable,
): string {
  const origin = originOf(request, where);
  const { title, description, locale } = table ? summaryOf(table.preview) : SITE;
  const [path = ""] = request.url.split("?");
  const addresses = origin && {
    // Whatever a chat app left after a table's id is no part of its address.
    url: origin + (table ? `/${path.split("/")[1] ?? ""}/${table.id}` : path),
    image: origin + (table ? pictureAddress(table.id, table.preview) : SITE_PICTURE),
    "image:type": "image/png",
    "image:width": String(PICTURE_SIZE.width),
    "image:height": String(PICTURE_SIZE.height),
    "image:alt": title,
  };
  const tags = { type: "website", site_name: "Parlour", title, description, locale, ...addresses };
  return [
    ...Object.entries(tags).map(
      ([name, value]) => `<meta property="og:${name}" content="${escaped(value)}"/>`,
    ),
    '<meta name="twitter:card" content="summary_large_image"/>',
  ].join("");
}

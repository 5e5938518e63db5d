import type { CSSProperties, ReactNode } from "react";

// This is for browsers that can run none of the site's code, and read none of its stylesheet.
// So it is plain HTML, and speaks both languages at once.

const SCREEN: CSSProperties = {
  position: "fixed",
  zIndex: 99,
  top: 0,
  left: 0,
  right: 0,
  bottom: 0,
  overflow: "auto",
  padding: "14vh 8vw",
  background: "#07100d",
  color: "#f4ecd8",
  font: "20px/1.5 Georgia,serif",
  textAlign: "center",
};

/** Between them, these two came in Safari 16.4, Firefox 128 and Chrome 111. */
const SHOW_IF_OLD =
  'window.CSS&&CSS.registerProperty&&CSS.supports("color","color-mix(in srgb,red,red)")' +
  '||document.getElementById("old-browser").removeAttribute("hidden")';

function Sentence({ en, ru }: { readonly en: string; readonly ru: string }): ReactNode {
  return (
    <div style={SCREEN}>
      <p>{en}</p>
      <br />
      <p lang="ru">{ru}</p>
    </div>
  );
}

/** Goes in every page's body. It covers the page in a browser that is too old, or has no scripts. */
export function Unsupported(): ReactNode {
  return (
    <>
      <noscript>
        <Sentence
          en="Parlour needs JavaScript. Turn it on, and reload the page."
          ru="Для Parlour нужен JavaScript. Включите его и обновите страницу."
        />
      </noscript>
      <div id="old-browser" hidden suppressHydrationWarning>
        <Sentence
          en="This browser is too old. Parlour needs Safari 16.4, Firefox 128, Chrome 111 or newer."
          ru="Этот браузер устарел. Для Parlour нужен Safari 16.4, Firefox 128, Chrome 111 или новее."
        />
      </div>
      <script dangerouslySetInnerHTML={{ __html: SHOW_IF_OLD }} />
    </>
  );
}

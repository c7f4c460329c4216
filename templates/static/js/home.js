// Narrow the shelf as the player types.
import { newest, request } from "./dom.js";

const narrow = newest(
  async (url) => (await request(url)).text(),
  (result, url) => {
    document.querySelector("#shelf").replaceChildren(...(result.querySelector("#shelf")?.children ?? [result]));
    history.replaceState(null, "", url);
  },
);

document.querySelector(".search input").addEventListener("input", ({ target }) => {
  narrow(target.value ? `/?${new URLSearchParams({ q: target.value })}` : "/");
});

// Small helpers for building and fetching pieces of a page.

/** Make an element. Children that are strings stay text; attributes that are null or false are left out. */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

export const button = (attributes, ...children) => el("button", { type: "button", ...attributes }, ...children);

/** Parse HTML that the server rendered. */
export function fragment(html) {
  const template = el("template");
  template.innerHTML = html;
  return template.content;
}

export const icon = (name) =>
  fragment(`<svg class="icon" aria-hidden="true"><use href="/static/icons.svg#${name}"/></svg>`).firstChild;

export const problem = (text) => el("p", { class: "notice bad", role: "alert" }, icon("info"), el("span", {}, text));

export const UNREACHABLE = "RulesPal cannot be reached. Check that it is running and that you are on its network.";

/** Fetch, and throw an Error that names the cause if that fails or is refused. */
export async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new Error(body.detail ?? `The server answered ${response.status}. Try again.`);
}

export const postJson = (url, body) =>
  request(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** Wrap an async `fetcher` so that `show` gets only the newest call's result, however the replies overtake. */
export function newest(fetcher, show) {
  let calls = 0;
  return async (...values) => {
    const call = ++calls;
    const result = await fetcher(...values).then(fragment, (error) => problem(error.message));
    if (call === calls) show(result, ...values);
  };
}

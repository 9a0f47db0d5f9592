// The sheet on which a sentence is put together by tapping. It knows no game: the server says what each blank takes.

const sheet = document.getElementById("keypad");
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

function element(name, properties, ...inside) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...inside);
  return made;
}

const button = (text, onclick, className = "") => element("button", { type: "button", onclick, className }, text);

function entry(label, verb, inputMode, value, take) {
  const input = element("input", { placeholder: label, ariaLabel: label, inputMode, value, autocapitalize: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) take(input.value.trim());
  };
  return element("form", { onsubmit }, input, element("button", {}, verb));
}

function show(heading, inside, controls) {
  const footer = element("div", { className: "buttons footer" }, button("Cancel", () => sheet.close()), ...controls);
  sheet.replaceChildren(element("div", {}, element("p", { className: "draft" }, heading), ...inside, footer));
  if (!sheet.open) sheet.showModal();
  sheet.querySelector(".footer button").focus({ preventScroll: true });
}

function finish(say, text) {
  sheet.close();
  say(text);
}

const isBlank = (part) => typeof part !== "string" && !part.optional;
const wording = (parts) =>
  parts
    .map((part) => (typeof part === "string" ? part : part.optional ? "" : `${part.begun ?? ""} _`))
    .join(" ")
    .replace(/ +/g, " ")
    .trim();

// `back` goes to the state before this one.
export function compose(parts, say, back) {
  const again = () => compose(parts, say, back);
  const next = (place, ...others) => compose([...parts.slice(0, place), ...others, ...parts.slice(place + 1)], say, again);
  const controls = back ? [button("Back", back)] : [];
  const place = parts.findIndex(isBlank);
  if (place >= 0) return fill(parts, place, next, controls);
  const options = parts.flatMap((part, at) =>
    part.optional ? [button(`+ ${part.name}`, () => next(at, ...part.optional))] : [],
  );
  if (!options.length) return finish(say, wording(parts));
  const done = button("Say it", () => finish(say, wording(parts)), "main");
  show(wording(parts), [element("div", { className: "buttons" }, ...options)], [...controls, done]);
}

function fill(parts, place, next, controls) {
  const blank = parts[place];
  const take = (word) =>
    next(place, blank.between ? { ...blank, begun: blank.begun ? blank.begun + blank.between + word : word } : word);
  const isShort = blank.keys.every((key) => key.length < 3);
  const className = `buttons ${blank.dice ? "dice" : isShort ? "keys" : ""}`;
  const inside = [
    element("p", { className: "about" }, blank.dice ? "Tap each die." : `Which ${blank.name}?`),
    element("div", { className }, ...blank.keys.map((key) => button(key, () => take(key)))),
  ];
  if (blank.typed === "hex" && document.querySelector("#board svg")) {
    const onclick = (event) => event.target.matches(".target") && take(event.target.ariaLabel);
    inside.push(element("div", { onclick }, document.querySelector("#board svg").cloneNode(true)));
  } else if (blank.typed) {
    inside.push(entry("Something else", "Enter", blank.typed === "number" ? "decimal" : "text", "", take));
  }
  show(wording(parts), inside, blank.begun ? [...controls, button("Done", () => next(place, blank.begun), "main")] : controls);
}

// Any sentence of the game, legal or not. `typed` is a line that could not be read.
export function choose(forms, say, typed = "") {
  const again = () => choose(forms, say, typed);
  const buttons = Object.entries(forms).map(([label, parts]) => button(label, () => compose(parts, say, again)));
  const line = entry("Or type the line", "Say", "text", typed, (text) => finish(say, text));
  show("Say any play, legal or not", [line, element("div", { className: "buttons" }, ...buttons)], []);
}

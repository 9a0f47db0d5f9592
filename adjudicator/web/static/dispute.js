// Sends each tap to the server, which holds the dispute, and shows what comes back.
import { choose, compose } from "./keypad.js";

const page = document.getElementById("dispute");
const find = (id) => document.getElementById(id);
const now = () => page.querySelector(".now").dataset;
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
// A tap is kept until the server has answered it, so that it outlives a reload.
const UNSENT = `unsent ${location.pathname}`;
// A second tap within this time would land on whatever took the first one's place.
const SETTLING = 350;
const RETRY = 1000;
const PATIENCE = 30000;

let queue = Promise.resolve();
let unread = "";
let firstHex = null;

// `isTyped` is set for a field that was left: the tap that left it must still count.
function send(tap, more = {}, isTyped = false) {
  document.body.classList.toggle("busy", !isTyped);
  queue = queue.then(() => deliver({ tap, change: Number(now().change), model: now().model, ...more }));
}

async function deliver(request) {
  const settled = pause(request.tap.length ? SETTLING : 0);
  sessionStorage.setItem(UNSENT, JSON.stringify(request));
  const { status, answer } = await answerTo(request);
  sessionStorage.removeItem(UNSENT);
  if (request.tap[0] === "say") unread = status === 400 ? request.tap[1] : "";
  if (answer.html) draw(answer.html, ["say", "undo"].includes(request.tap[0]) || status !== 200);
  else page.querySelector("#verdict").textContent = `That was not taken. ${answer.errors[0].message}`;
  await settled;
  document.body.classList.remove("busy");
}

async function answerTo(request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  for (;;) {
    try {
      const response = await fetch(location.pathname, { ...options, signal: AbortSignal.timeout(PATIENCE) });
      const answer = await response.json();
      find("offline").hidden = true;
      return { status: response.status, answer };
    } catch {
      find("offline").hidden = false;
      await pause(RETRY);
    }
  }
}

// What the judge opened stays open while the table is set up, and closes when play goes on.
function draw(html, isPlay) {
  const open = [...page.querySelectorAll("details[id]")].map((each) => [each.id, each.open]);
  const [brush, steps, focus] = [find("brush")?.value, find("steps"), document.activeElement.dataset.tap];
  const isTyping = document.activeElement.matches("input");
  page.innerHTML = html;
  if (isPlay && !page.querySelector(".now .notice")) scrollTo(0, 0);
  else for (const [id, isOpen] of open) if (find(id)) find(id).open = isOpen;
  if (brush && find("brush")) find("brush").value = brush;
  if (steps && find("steps")) find("steps").replaceChildren(...steps.childNodes);
  if (isTyping && !isPlay) [...page.querySelectorAll("input")].find((each) => each.dataset.tap === focus)?.focus();
  loadSteps();
}

async function loadSteps() {
  const steps = find("steps");
  if (!steps) return;
  steps.ariaBusy = "true";
  await pause(SETTLING);
  while (steps.isConnected) {
    try {
      steps.innerHTML = await (await fetch(steps.dataset.from)).text();
      steps.ariaBusy = "false";
      return;
    } catch {
      await pause(RETRY);
    }
  }
}

const say = (text) => send(["say", text]);

function tapBoard(hex) {
  const brush = find("brush")?.selectedOptions[0];
  if (!brush?.value) return send(["place", now().model, hex.ariaLabel]);
  if (brush.dataset.line === "False") return send(["paint", brush.value, hex.ariaLabel]);
  if (!firstHex?.isConnected) return (firstHex = hex).classList.add("chosen");
  send(["paint", brush.value, firstHex.ariaLabel, hex.ariaLabel]);
}

document.addEventListener("click", async ({ target }) => {
  if (document.body.classList.contains("busy")) return;
  if (target.matches("button[data-tap]")) send(JSON.parse(target.dataset.tap));
  else if (target.dataset.parts) compose(JSON.parse(target.dataset.parts), say);
  else if (target.dataset.choose) send([], { model: target.dataset.choose });
  else if (target.matches("#board .target")) tapBoard(target);
  else if (target.id === "other") choose(await (await fetch(`${location.pathname}/forms`)).json(), say, unread);
  else if (target.id === "to-table") {
    find("table").open = true;
    scrollTo(0, find("table").offsetTop - page.querySelector(".now").offsetHeight);
  }
});

page.addEventListener("change", ({ target }) => {
  if (target.id === "speaker") send([], { speaker: target.value });
  else if (target.dataset.tap) send([...JSON.parse(target.dataset.tap), target.value], {}, target.matches("input"));
});

if (sessionStorage.getItem(UNSENT)) {
  document.body.classList.add("busy");
  queue = deliver(JSON.parse(sessionStorage.getItem(UNSENT)));
}
loadSteps();

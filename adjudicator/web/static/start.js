// Each visit names its dispute beforehand, so that a second tap on a button opens the same one.
addEventListener("pageshow", () => {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60000).toISOString();
  const time = local.slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  for (const input of document.querySelectorAll("form.begin [name=name]")) {
    input.value = `${time}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  }
});

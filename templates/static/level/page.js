// What the server has told the page, and the line where the page speaks to the student.

export const byId = (id) => document.getElementById(id);
export const data = JSON.parse(byId("page-data").textContent);
export const { urls, words } = data;
export const say = (text) => (byId("message").textContent = text);
export const randomToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// A draft is {code, files}: the main file's text, and the student's other files by name.
const flat = ({ code, files }) => JSON.stringify([code, Object.entries(files ?? {}).sort()]);
export const isSame = (one, other) => flat(one) === flat(other);
export const asFields = ({ code, files }) => ({ code, files: JSON.stringify(files ?? {}) });

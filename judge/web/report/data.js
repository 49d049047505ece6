// What the judge wrote into this page.

export const report = JSON.parse(document.getElementById('report').textContent);

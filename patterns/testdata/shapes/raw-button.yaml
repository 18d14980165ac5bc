id: our-raw-button
title: An element that the design system replaces
severity: low
pattern:
  - {language: javascript, code: "<button ...>...</button>"}
  - {language: javascript, code: '<a target="_blank" />', not: "<a rel={$_} />"}
examples:
  - language: javascript
    path: a.jsx
    bad: "const A = () => <button onClick={save}>Save <b>now</b></button> // want"
    good: "const A = () => <Button onClick={save}>Save</Button>"
    fires: ['const A = () => <a href={to} target="_blank">Help</a> // want']
    quiet: ['const A = () => <p><a href={to}>Help</a><a rel="noopener" target="_blank" /></p>']

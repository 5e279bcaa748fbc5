"dict.fromkeys(links, 1 / n) -> dict.fromkeys(links, 1 * n)": Each round shrinks the error by the damping, so any start reaches the same ranks.
"dict.fromkeys(links, 1 / n) -> dict.fromkeys(links, 2 / n)": Any start reaches the same ranks.
"dict.fromkeys(links, 1 / n) -> dict.fromkeys(links, 0 / n)": Any start reaches the same ranks.
"range(200) -> range(201)": The ranks have settled long before.
"range(200) -> range(199)": The ranks have settled long before.

title: {en: Ranking pages with PageRank, zh: 用 PageRank 给网页排名}
entry: pagerank
forbid: [networkx, igraph]
tolerance: {relative: 0, absolute: 1.01e-4}  # the page's 0.0001, and the samples' own rounding
samples:
  - name: {en: three pages, zh: 三个网页}
    args:
      links: {A: !set [B, C], B: !set [C], C: !set [A]}
      damping: 0.5
    expect: {A: 0.358974, B: 0.256410, C: 0.384615}
  - name: {en: a dead end and the default damping, zh: 没有出链的网页和默认的阻尼系数}
    args:
      links: {A: !set [B], B: !set []}
    expect: {A: 0.350877, B: 0.649123}
  - name: {en: a page that links to itself, zh: 链接到自身的网页}
    args:
      links: {A: !set [A, B], B: !set [A], C: !set [A]}
      damping: 0.8
    expect: {A: 0.619048, B: 0.314286, C: 0.066667}
hints:
  - en: Write one round first, and compare it with the table on the task page. Keep the old ranks and the new ones in separate dicts.
    zh: 先写出一轮更新，与任务说明中的表格对照。新旧两轮的值要分别放在两个字典里。
  - en: It is easier to hand rank out than to collect it. Start each new rank at (1 - d) / n, and let every page add its share to the pages that it links to.
    zh: “分出去”比“收进来”好写：先把每个新值设为 (1 - d) / n，再让每个网页把自己的份额加给它链接到的网页。
  - en: Treat a page without links as one that links to every page, itself included. The ranks should add up to 1 after every round.
    zh: 把没有出链的网页看作链接到所有网页（包括它自己）。每一轮结束后，各网页的值之和都应当是 1。

/** Makes a tab list work by touch and by arrow keys. */
export function setUpTabs(list: HTMLElement, onChoice: (panel: HTMLElement) => void): void {
  const tabs = [...list.querySelectorAll('button')];
  const choose = (chosen: HTMLElement): void => {
    for (const tab of tabs) {
      const panel = document.getElementById(tab.getAttribute('aria-controls')!)!;
      tab.setAttribute('aria-selected', String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
      if (tab === chosen) onChoice(panel);
    }
  };
  tabs.forEach((tab, at) => {
    tab.addEventListener('click', () => choose(tab));
    tab.addEventListener('keydown', (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const next = tabs.at(to % tabs.length)!;
      choose(next);
      next.focus();
    });
  });
  choose(tabs[0]!);
}

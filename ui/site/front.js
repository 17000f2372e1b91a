// Runs before the page's modules, and in browsers too old for them, so it keeps to old syntax.
(function () {
  var SLOW_MILLIS = 20000;
  var front = document.getElementById('front');

  function giveUp(why) {
    front.className = why;
    window.stop();
  }

  front.className = 'loading';
  front.querySelector('button').onclick = function () {
    location.reload();
  };

  // Without HTTPS a browser keeps nothing, and a server's token would go with the tab.
  if (window.isSecureContext === false && document.querySelector('meta[name=caper-server]'))
    return giveUp('insecure');

  // The newest things that the page needs. A browser that has them has the rest.
  var isRecent =
    window.WebAssembly &&
    WebAssembly.compileStreaming &&
    [].toSorted &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (!isRecent) return giveUp('too-old');

  setTimeout(function () {
    if (front.className === 'loading' && !front.hidden) front.className = 'slow';
  }, SLOW_MILLIS);
  addEventListener(
    'error',
    function (event) {
      var isVital = event.target.tagName === 'SCRIPT' || event.target.rel === 'stylesheet';
      if (isVital && !front.hidden) giveUp('failed');
    },
    true,
  );
})();

export const isAndroid = navigator.userAgent.includes('Android');
// An iPad calls itself a Mac, but no Mac has a touch screen.
export const isMobile = isAndroid || (navigator.userAgent.includes('Mac OS') && navigator.maxTouchPoints > 0);

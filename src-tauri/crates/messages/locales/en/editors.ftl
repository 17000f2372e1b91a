### The editors of a safe, a pocket and a bomb: their refusals, and what their solvers remark

editors-no-such-part = The draft has no such part.

editors-safe-par = Par is { $turns } turns and { $seconds } s.
editors-safe-no-par = Par is at least 1 second.
editors-safe-holes =
    { $holes ->
        [0] The clues give it all away, with no hole drilled.
        [one] It takes one hole.
       *[other] It takes { $holes } holes.
    }
editors-safe-knows = The solver knew the numbers.

editors-pocket-missed = Too little time: the tram comes before the haul is out.
editors-pocket-caught = Too narrow or too lively: it is caught before the haul is out.
editors-pocket-checked = Too little time: the streets end before the haul is out.
editors-pocket-shaky =
    { $stars ->
        [0] A shaky bot fails.
        [one] A shaky bot earns 1 star.
       *[other] A shaky bot earns { $stars } stars.
    }

editors-bomb-one-order = Just one order fits.
editors-bomb-spare = Line { $number } could be left out.
editors-bomb-guess = Finding it takes trial and error.
editors-bomb-muddled = Two wires run together, and are hard to trace.
editors-bomb-for-two = In a bomb for two, the reader’s note depends on that, so it stays as it is.
editors-bomb-unmendable = The note cannot be mended within { $most } lines. Take some out first.

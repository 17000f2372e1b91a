### The Bomb, for two. The defuser has the wires, and the reader has the note.

duo_door_name = For two
duo_door_line = Bring a friend
duo_intro = One of you has the wires. The other has the note, on a second device or on paper. No peeking: talk.
# $seal is a number of three digits, which is the same on a bomb and on its note.
duo_seal = Seal { $seal }

## Typing a note’s code

duo_code_door = I have the note
duo_code_doorLine = Type its code
duo_code_line = Your partner opens a bomb for two, and reads you the code on its envelope.
duo_code_label = The note’s code
duo_code_open = Read the note

## Handing it over

duo_envelope_for = For your partner
duo_envelope_more = QR code or paper
duo_envelope_menu = Hand over the note
duo_envelope_type = On the other device, open the Bomb, choose “I have the note” and type:
duo_envelope_link = Or point its camera here.
duo_envelope_text = Or scan this, and paste the text into Caper.
duo_envelope_copy = Copy
duo_envelope_print = Page to print
duo_envelope_compare = Their note must bear seal { $seal }.
duo_envelope_next = The next bomb needs a new note. A retry keeps this one.

## The defuser’s half

duo_casing_name = The casing
duo_casing_serial = Serial number { $serial }
duo_casing_cells =
    A battery of { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }
duo_casing_mark = Maker’s mark: { duo_mark }
# $cuts is how many more cuts change the lamp, or 0 if it will not change again.
duo_casing_lamp =
    The lamp { $suit ->
       *[dark] is dark
        [spade] shows a spade
        [heart] shows a heart
        [diamond] shows a diamond
        [club] shows a club
    }{ $cuts ->
        [0] .
        [one] , and changes after the next cut.
       *[other] , and changes after { $cuts } more cuts.
    }
# Under each part, in very little room.
duo_casing_labels_serial = Serial
duo_casing_labels_cells = Battery
duo_casing_labels_mark = Mark
duo_casing_labels_lamp =
    { $cuts ->
        [0] Lamp
        [one] In 1 cut
       *[other] In { $cuts } cuts
    }
duo_lid = Scratched inside the lid

duo_mark =
    { $mark ->
       *[key-left] a key that points left
        [key-right] a key that points right
        [sand-above] an hourglass with its sand above
        [sand-below] an hourglass with its sand below
        [eye-open] an open eye
        [eye-shut] a shut eye
        [crown-of-three] a crown with three points
        [crown-of-four] a crown with four points
    }
duo_suit =
    { $suit ->
       *[spade] spade
        [heart] heart
        [diamond] diamond
        [club] club
    }

duo_captions_closed = A new bomb needs a new note. Open the lid once your partner has it.
duo_captions_usual = Answer your partner’s questions, and read them what is in the lid.
duo_captions_lamp = The lamp has changed! Tell your partner what it shows.
duo_captions_sparked = Wrong wire! Check your answers with your partner.
duo_lessons_0 = Tell your partner how many cells the battery has. Swipe across the wire they name.
duo_lessons_1 = Now describe the maker’s mark. Be exact: it has a twin.
duo_lessons_2 = Your partner cannot see this clue. It settles the last two wires.

duo_hints_price = A hint says what to talk about for the next cut, and the clock waits. The run will count as assisted.
# $place is the number of the next cut.
duo_hints_lid = Cut { $place } needs the marked clue in the lid. Read it to your partner.
duo_hints_always = Cut { $place } needs what the note says under “Whatever you see”. Ask for it.
duo_hints_serial =
    Cut { $place } turns on the serial number, which is { $parity ->
       *[odd] odd
        [even] even
    }. Ask what the note says to that.
duo_hints_cells =
    Cut { $place } turns on the battery, which has { $cells ->
        [one] one cell
       *[other] { $cells } cells
    }. Ask what the note says to that.
duo_hints_mark = Cut { $place } turns on the mark, which is { duo_mark }. Ask what the note says to that.
duo_hints_lamp = Cut { $place } turns on the lamp, which has shown a { duo_suit }. Ask what the note says to that.
duo_hints_end =
    Cut { $place } turns on the { $colour } wire, which ends on an { $parity ->
       *[odd] odd
        [even] even
    } terminal. Ask what the note says to that.

duo_help_hints_title = Stuck?
duo_help_hints_text = The bulb, or H, says which answers the next cut turns on. Show why does the same after a loss. Neither shows the note, and either marks your next win as assisted.
duo_help_hand_title = Hand over the note
duo_help_hand_text = Your partner types the envelope’s code under “I have the note”, scans its QR code, or takes a printed page. Check that you both have the same seal.
duo_help_ask_title = Ask and answer
duo_help_ask_text = The note asks about things that only the defuser sees. Only the lines beside the true answers count. The clues inside the lid always count.
duo_help_link_title = One wire, three names
duo_help_link_text = A wire goes by its colour, its pattern and its terminal. Only the defuser can tell which names are the same wire.
duo_help_lamp_title = Watch the lamp
duo_help_lamp_text = Cut what you are sure of, and the lamp lights. Every suit that it shows adds lines from the note. You never need to guess.

## The reader’s half

duo_note_wires = { $wires } wires, one safe order. Ask, and believe only the lines beside the true answers.
duo_note_begin = Check the seal with your partner. Then ask each question aloud, and tap the answer.
duo_note_carryOn = Read out the lines you have ringed, and ask what is scratched inside the lid.
duo_note_another = Type another note’s code
duo_note_rubOut = Rub out all marks
duo_note_rubbedOut = Your marks are rubbed out.
duo_note_questions_always = Whatever you see
duo_note_questions_serial = Is the serial number odd or even?
duo_note_questions_cells = How many cells has the battery?
duo_note_questions_mark = What does my mark look like?
duo_note_questions_end = Does { $colour } end on an odd or an even terminal?
duo_note_questions_lamp = Once the lamp lights, what has it shown?
duo_note_parity =
    { $parity ->
       *[odd] Odd
        [even] Even
    }
duo_note_order = The order
# $name is a wire’s colour, pattern or terminal.
duo_note_place = Cut { $place }: { $name }
duo_note_blank = blank
duo_note_terminal = terminal { $terminal }
duo_note_pick = Cut { $place } is…
duo_note_rubOne = Rub it out
duo_note_fileName = Bomb note { $seal }
duo_note_footer = Caper, the Bomb. The code of this note: { $code }

title: Text
intro: |
  For the kind `text`, `from`, `to` and each written value are strings. A *character* is one Unicode code point.

  | Parameter | Default | Meaning |
  |---|---|---|
  | `rich_text` | false | Whether `<…>` is a tag |
  | `scramble` | None | The alphabet of the random characters that fill the rest: None, Uppercase, Lowercase, Numerals, All or Custom |
  | `scramble_characters` | | The alphabet of Custom |
  | `seed` | 0 | See [Random values](#random-values) |

  `L` is the number of characters in the longer of `from` and `to`. `k` is `L·p` [32], rounded to the nearest integer, and
  to the even one on a tie. It is not clamped, so an ease that overshoots takes it below 0 or above `L`.
rules:
  - id: text.replaces
    title: Text is overwritten from the left
    example: text/over-a-longer-one
    text: |
      The value is the first `k` characters of `to`, followed by the characters of `from` from index `k` on, counting from
      0. Here a negative `k` counts as 0, and a string that is too short gives what it has. From `ABCDEF` to `xy`, the
      values for `k` from 0 to 6 are `ABCDEF`, `xBCDEF`, `xyCDEF`, `xyDEF`, `xyEF`, `xyF` and `xy`.
  - id: text.rounds-to-even
    title: The number of characters is rounded to the nearest, and a tie to the even one
    example: text/ties/tick
    text: |
      With `L = 4`, the progresses ⅛, ⅜, ⅝ and ⅞ give `k` = 0, 2, 2 and 4. Where `L·p` is within rounding of a tie,
      either neighbour conforms.
  - id: text.code-points
    title: Text is counted in code points
    example: text/emoji
    text: |
      Lengths and indices count code points: not bytes, UTF-16 units or grapheme clusters. An emoji such as 🚀 is one
      character, and is never split. A combining accent is a character of its own. Text is not normalised.
  - id: text.tags
    title: Rich text does not count its tags, and leaves none open
    example: text/tags-take-no-time/tick
    text: |
      With `rich_text`, `from` is empty. A *tag* runs from a `<` to the next `>`, and `L` counts only the characters outside
      tags. A tag that starts with `</` lowers the *depth* by 1. Every other tag raises it by 1, even `<br>`. Names are not
      compared, and the depth can fall below 0. A `>` outside a tag is a character. Without `rich_text`,
      `<` and `>` are characters like any other.

      The value is made by reading `to` from the left, with the depth at 0. Each tag that is read is copied. Each character
      that is read is copied if it is among the first `k`. Reading stops after the first character or closing tag at which
      the depth is 0 and at least `k` characters have been read, or else at the end.

      For `a<b>cd</b>e`, the values for `k` from 0 to 4 are the empty string, `a`, `a<b>c</b>`, `a<b>cd</b>` and the whole.
      For `<b>a</b>c`, `k = 0` gives `<b></b>`.
  - id: text.scrambled-tail
    title: Scramble appends a random character for each one still to come
    example: text/scramble-fills-the-rest/tick
    text: |
      Unless `scramble` is None, random characters are appended to the value, after whatever is left of `from`. There are
      `L − k` of them: none when `k` is above `L`, and more than `L` when `k` is negative. With `rich_text` there are `L`
      less the characters that were copied, so never more than `L`.

      The alphabets are A–Z for Uppercase, a–z for Lowercase, 0–9 for Numerals, all three for All, and the characters of
      `scramble_characters` for Custom. One that is listed twice there may be drawn twice as often.

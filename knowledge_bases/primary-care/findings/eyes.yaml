# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  red-eye:
    label: red eye
    said:
      - (red|pink|bloodshot|injected) (eye|eyes|conjunctiva|conjunctivae)
      - (eye|eyes) .. (red|pink|bloodshot)
      - (conjunctival|ciliary|circumcorneal) (injection|flush|redness)
      - conjunctivitis
      - conjunctival (erythema|injection|redness)
    never: (eye|ocular) .. red reflex
  eye-pain:
    label: pain in or around the eye
    said:
      - (eye|eyes) (pain|sore)
      - (eye|eye's) (really|so|deep|and brow|+ brow|red and|red +|) (painful|aching|killing|stings|throbbing)
      - (pain|painful) (red|behind|around|round|) (l|r|one|that|) eye
      - pain .. behind eye
  sticky-eye:
    label: sticky or crusted eye
    said:
      - (discharge|pus|gunk) ~ (eye|eyes)
      - (sticky|gunky|crusty|crusted|gummy|goopy|glued) ~ (eye|eyes|lashes|eyelids|lids)
      - (eye|lashes|eyelids|lids) stuck (together|shut)
  itchy-eyes:
    label: itching or watering of the eyes
    said:
      - (itchy|watery|watering|streaming) .. (eye|eyes)
      - (eye|eyes) .. (itch|itchy|water|watering|watery|stream)
      - (lacrimation|tearing eye)
    never: eye .. (with|in|cold|warm|salt|tap) water
  gritty-eye:
    label: gritty or dry eye
    said: [(gritty|grittiness), foreign body sensation, (sand|grit|something) in (eye|eyes), dry eyes]
  eye-injury:
    label: something that struck or entered the eye
    history: true
    said:
      - fluorescein .. (uptake|defect)
      - (poked|scratched|hit|flew|splashed|caught|jabbed) (me|him|myself|himself|herself|) (into|) (l|r|) eye
      - (welding|grinder|grinding|hammering|drilling|sanding) .. eye
      - (angle grinder|arc eye|welder's flash)
      - (grinding|hammering|drilling) (metal|steel)
  lid-lump:
    label: lump on the eyelid
    said: (lump|bump|pimple|spot|nodule) ~ (eyelid|lid)
  lid-swelling:
    label: swollen or red eyelid
    said:
      - (eyelid|eyelids|lid|lids|periorbital|eye) (swelling|erythema)
      - (swelling|swollen) .. around eye
      - eye .. swollen shut
  bulging-eye:
    label: bulging eye or lid lag
    role: sign
    said: [(proptosis|exophthalmos|proptotic), (bulging|staring|prominent) (eye|eyes), lid lag]
  eye-movement-pain:
    label: painful or restricted eye movement
    said:
      - eye movements .. (painful|restricted|limited)
      - (aches|hurts|pain) .. look .. side
      - pain on moving eye
      - eyes hurt to move
      - (hurts|worse) .. (whenever|when) .. move eye
      - (pain|hurts|painful|worse) .. (eye movement|moving eye|look around)
  blurred-vision:
    label: blurred or disturbed vision
    said:
      - (blurry|blurring|hazy|cloudy|foggy|misty|fuzzy|blurred) ~ (vision|sight|eyesight)
      - reduced (visual|) acuity
      - visual (disturbance|disturbances|changes)
      - (eye|eyes|everything) .. (blurry|foggy|smeary|cloudy|misty|hazy)
      - blurred vision
      - (difficulty|trouble|struggles) (with|) (reading|recognise faces|recognize faces)
      - impaired vision
    opposite: (vision|acuity|eyesight) (normal|fine|ok|unaffected)
  vision-loss:
    label: loss or dimming of vision
    said:
      - (went|gone) (blind|black|dark) .. eye
      - (blind|blindness|hemianopia|amaurosis)
      - vision .. (went|gone) (black|dark)
      - counting fingers
      - (sight|vision) .. (dim|greyed|grayed|dimmed)
      - (smudge|blank|dark patch|blind spot) .. (center|centre|middle|vision)
      - (lost|loss|losing) (all|part of|half|central|peripheral|side|) (vision|sight)
      - (vision|visual|sight|field) loss
      - cannot see (out of|from|with|in) (one|that|) eye
      - cannot see (anything|properly|at all)
      - (colours|colors) (look|seem) (kind of|) (washed out|faded|dull)
    never: [(colour|color|double) blind, blind (spot|boil|pimple)]
  curtain:
    label: shadow or curtain over the vision
    said:
      - (curtain|shadow|veil) ~ (vision|sight|eye)
      - like a (curtain|veil|shutter)
      - (dark|black|grey|gray) (curtain|shadow|veil)
      - (curtain|shadow|veil) (coming|came|creeping|crept|descending|spreading)
      - (floaters|flashes) (/|or|,) (curtain|shadow)
      - no (curtain|veil)
    never: (shadows|shadow) under eye
  floaters:
    label: flashes or floaters
    said:
      - (floaters|photopsia|cobwebs|cobweb)
      - flashes .. (light|eye|vision)
      - (black|dark) (spots|specks|dots) .. (vision|eye|floating)
  haloes:
    label: haloes or glare around lights
    said: [(haloes|halos|halo|glare), (rings|rainbows) around lights]
    never: halo (vest|brace|traction|naevus|nevus|sign)
  fixed-pupil:
    label: fixed or dilated pupil, hard eye or hazy cornea
    role: sign
    said:
      - (fixed|dilated|unreactive|nonreactive) pupil
      - pupil .. (fixed|dilated)
      - (hazy|cloudy|steamy) cornea
      - (hard|firm) (eye|eyeball|globe)
  pinpoint-pupils:
    label: small or pinpoint pupils
    role: sign
    said: [(pinpoint|constricted|tiny|small) pupils, miosis, pupils (pinpoint|constricted|tiny)]
  double-vision:
    label: double vision
    said: [diplopia, (seeing|sees|see) double]
  ptosis:
    label: drooping eyelid
    said: (drooping|droopy|droop|droops) ~ (eyelid|eyelids|lid|lids)
  photophobia:
    label: sensitivity to light
    said:
      - cannot (stand|bear|tolerate) .. (light|lights)
      - (sensitive|aversion) to (bright|) light
      - (light|lights) .. (bothers|bother|unbearable|kills)
      - (photophobia|photophobic)
      - (light|lights) (really|) (hurts|painful|makes it worse)
      - worse (with|in) (bright|) light
      - (lie|lying|lay|stay|needs|wants) (down|) (in|) (a|) (quiet|) (dark|darkened)

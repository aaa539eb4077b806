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
  eye-pain:
    label: pain in the eye
    said:
      - (eye|eyes) (pain|sore)
      - eye .. (painful|aches|aching)
      - (pain|ache|aching) .. eye
      - eye .. (hurts|killing|stings)
  sticky-eye:
    label: sticky discharge from the eye
    said:
      - (sticky|gunky|crusty|crusted|gummy|goopy|glued|stuck) ~ (eye|eyes|lashes|eyelids|lids)
      - (discharge|pus|gunk) ~ (eye|eyes)
  itchy-eyes:
    label: itching or watering of the eyes
    said:
      - (itchy|watery|watering|streaming) .. (eye|eyes)
      - (eye|eyes) .. (itch|itchy|water|watering|watery|stream)
      - (lacrimation|tearing eye)
  gritty-eye:
    label: gritty eye
    said: [(gritty|grittiness), foreign body sensation, (sand|grit|something) in (eye|eyes), dry eyes]
  eye-injury:
    label: something that struck or entered the eye
    history: true
    said:
      - (poked|scratched|hit|flew|splashed|caught) .. eye
      - (welding|angle grinder)
      - (grinding|hammering|drilling|sanding) .. (metal|steel|wood)
      - fluorescein .. (uptake|defect)
  lid-lump:
    label: lump on the eyelid
    said: (lump|bump|pimple|spot|nodule) ~ (eyelid|lid)
  lid-swelling:
    label: swollen, red eyelid
    said:
      - (eyelid|eyelids|lid|lids|periorbital|eye) (swelling|erythema)
      - (swelling|swollen) .. around eye
      - eye .. swollen shut
  bulging-eye:
    label: bulging eye
    role: sign
    said: [(proptosis|exophthalmos|proptotic), (bulging|staring|prominent) (eye|eyes), lid lag]
  eye-movement-pain:
    label: pain on moving the eye
    said:
      - (pain|hurts|painful|worse) .. (eye movement|eye movements|moving eye|move eye|moves eye|moving eyes|move eyes|look around)
      - eye movements .. (painful|restricted|limited)
      - (aches|hurts|pain) .. look .. side
      - (whenever|when) .. move eye
  blurred-vision:
    label: blurred vision
    said:
      - (blurry|blurring|hazy|cloudy|foggy|misty|fuzzy|blurred) ~ (vision|sight|eyesight)
      - reduced (visual|) acuity
      - visual (disturbance|disturbances|changes)
      - (eye|eyes|everything) .. (blurry|foggy|smeary|cloudy|misty|hazy)
      - (difficulty|trouble|struggles) .. (reading|recognise faces|recognize faces)
    opposite: (vision|acuity|eyesight) (normal|fine|ok|unaffected)
  vision-loss:
    label: loss of vision
    said:
      - (lost|loss|losing) .. (vision|sight)
      - cannot see
      - (went|gone) (blind|black|dark) .. eye
      - (blind|blindness|hemianopia|amaurosis)
      - vision .. (went|gone) (black|dark)
      - counting fingers
      - (sight|vision) .. (dim|greyed|grayed|dimmed)
      - (smudge|blank|dark patch|blind spot) .. (center|centre|middle|vision)
      - (colours|colors) .. (washed out|faded|off|dull)
  curtain:
    label: shadow or curtain over the vision
    said: (curtain|shadow|veil)
  floaters:
    label: flashes or new floaters
    said:
      - (floaters|photopsia|cobwebs|cobweb)
      - flashes .. (light|eye|vision)
      - (black|dark) (spots|specks|dots) .. (vision|eye|floating)
  haloes:
    label: haloes or glare around lights
    said: [(haloes|halos|halo|glare), (rings|rainbows) around lights]
  fixed-pupil:
    label: fixed pupil or a hard eye with a hazy cornea
    role: sign
    said:
      - (fixed|dilated|unreactive|nonreactive) pupil
      - pupil .. (fixed|dilated)
      - (hazy|cloudy|steamy) cornea
      - (hard|firm) (eye|eyeball|globe)
  pinpoint-pupils:
    label: pinpoint pupils
    role: sign
    said: [(pinpoint|constricted|tiny|small) pupils, miosis]
  double-vision:
    label: double vision
    said: [diplopia, (seeing|sees|see) double]
  ptosis:
    label: drooping eyelid
    said: (drooping|droopy|droop|droops) ~ (eyelid|eyelids|lid|lids)
  photophobia:
    label: sensitivity to light
    said:
      - (photophobia|photophobic|photosensitivity)
      - (light|lights) .. (hurts|hurt|bothers|bother|painful|worse)
      - (dark|darkened) room
      - cannot (stand|bear|tolerate) .. (light|lights)
      - (sensitive|aversion) to (bright|) light
      - (light|lights) .. (bothers|bother|unbearable|kills)
      - (lie|lying) .. dark
      - dark .. room
      - wants .. dark

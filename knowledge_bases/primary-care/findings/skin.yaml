# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  rash:
    label: rash
    said:
      - (rashes|spots|eruption|exanthem|blotches|blotchy|papules|maculopapular)
      - (red|pink) (patches|patch|bumps|marks|dots)
      - skin (lesions|changes)
      - (bumps|papules|macules|lesions) .. (skin|trunk|arms|legs|body|wrists)
    never: [white spots, (black|dark) spots]
  itch:
    label: itching
    said: (itchy|itch|itches|pruritus|pruritic|scratching)
  weals:
    label: raised, itchy weals
    parent: rash
    said:
      - (hives|weals|wheals|welts|urticaria|urticarial)
      - nettle (rash|stings)
      - (raised) .. (itchy|blotches|patches)
    details: (move|moves|moving) around
  blisters:
    label: blisters
    parent: rash
    said: [(blister|blistering|vesicles|vesicular|bullae), fluid filled]
  band-rash:
    label: rash in a band on one side
    parent: rash
    said:
      - (dermatome|dermatomal)
      - (band|stripe|strip|belt) .. (blisters|rash|vesicles|spots)
      - (rash|blisters|vesicles) .. (band|stripe|strip)
      - cross midline
    details: (one|left|right) side of (chest|back|trunk|forehead|waist)
  crops:
    label: spots in crops that blister and crust
    parent: rash
    said: [(crops), (different|various|all) stages]
    details: (scabbed|scabbing|scabs|crusted over|crusting over)
  non-blanching:
    label: rash that does not fade on pressure
    parent: rash
    said:
      - (petechiae|petechial|purpura|purpuric|nonblanching)
      - non blanching
      - (doesn't|not|don't|won't) (fade|blanch|disappear)
      - (purple|purplish) (spots|rash|blotches|dots|marks)
      - (pinprick|pinpoint) .. (spots|dots)
  on-buttocks:
    label: rash on the buttocks and legs
    parent: rash
    details:
      - (buttocks|bottom) and .. (legs|shins|thighs)
      - (legs|shins|thighs) and (buttocks|bottom)
      - palpable purpura
  hands-and-feet:
    label: rash on the palms and soles
    parent: rash
    details: ["(on|over|of) (hands|palms|fingers) (and|,|&) (feet|soles)", on (palms|soles)]
  red-cheeks:
    label: bright red cheeks
    said: [slapped, (red|rosy|flushed) cheeks, cheeks .. red, (lacy|lace|reticular)]
  face-down:
    label: rash that spreads down from the face
    parent: rash
    said: (Koplik|Koplik's|morbilliform)
    details: (started|began|starting|appeared) .. (face|behind ears|hairline)
  sandpaper:
    label: rash like sandpaper
    parent: rash
    said: [(sandpaper|sandpapery), (fine|rough) (red|pink|papular|blanching|) (red|) rash, Pastia]
  after-fever:
    label: rash that came as the fever ended
    parent: rash
    details: (fever|temperature) .. (broke|settled|gone|stopped|resolved|subsided|disappeared)
  dry-skin:
    label: dry skin
    said: [(dry|cracked|flaky|rough|lichenified) .. (skin|patches|hands), skin .. (dry|cracked), xerosis]
  flexures:
    label: rash in the creases of elbows and knees
    parent: rash
    said:
      - (flexures|flexural|antecubital|popliteal)
      - (creases|crease|folds|inside|behind|backs) .. (elbows|knees)
  scaly-plaques:
    label: thick, scaly plaques
    parent: rash
    said: [(silvery|silver|plaques), (thick|white) (scale|scales|scaly), nail pitting, pitted nails]
    details: (elbows and knees|knees and elbows|extensor)
  ring:
    label: ring-shaped rash
    parent: rash
    said:
      - (annular|ring|circular|round) .. (rash|patch|lesion|patches|shaped)
      - central clearing
      - clear .. (centre|center|middle)
      - annular
  target:
    label: expanding rash like a target
    parent: rash
    said: [(bullseye|bull's eye), erythema migrans, (expanding|enlarging) .. (rash|patch|ring|circle)]
  herald-patch:
    label: one large patch, then many oval ones on the trunk
    parent: rash
    said:
      - (herald|Christmas tree|collarette)
      - oval .. (patches|lesions|spots)
      - (larger|large|single|bigger) patch
      - single .. (scaly|) patch
  honey-crust:
    label: golden crusts
    parent: rash
    said: [(honey|golden|yellow|yellowish) .. (crust|crusts|crusted|crusting|scabs|crusty), cornflakes]
  burrows:
    label: itchy rash in the finger webs and on the wrists
    parent: rash
    said: [(burrows|burrow), (finger|) (webs|web spaces), between fingers]
  between-toes:
    label: cracked skin between the toes
    said: between toes
  acne:
    label: pimples and blackheads
    said:
      - (pimples|blackheads|whiteheads|comedones|acne|zits)
      - (pustules|spots) .. (face|forehead|chin|jawline) .. (back|chest)
      - (greasy|oily) skin
  flushing:
    label: lasting redness of the face
    said:
      - (telangiectasia|telangiectasias)
      - (face|facial|cheeks) ~ (flushing|flushes)
      - (redness|red) .. (cheeks and nose|nose and cheeks)
      - (broken|visible) (veins|vessels|capillaries)
  butterfly:
    label: rash across the cheeks that the sun brings on
    parent: rash
    said: (malar|butterfly|photosensitive)
    details: (worse|after|in) .. (sun|sunlight)
  dandruff:
    label: greasy scale on the scalp or beside the nose
    said: [(dandruff|nasolabial|cradle cap), (flaky|flaking|scaly|greasy|flakes) ~ (scalp|eyebrows)]
  lice:
    label: itchy scalp, or nits
    said: [(nits|lice), (itchy|scratching|itching) (scalp|head), (white specks|eggs) .. (hair|hairs)]
  nappy-rash:
    label: rash in the nappy area
    parent: rash
    said: [(nappy|diaper) (rash|area), (sore|red|redness) .. (bottom|buttocks) .. (nappy|diaper|wiped|labia)]
  red-hot-skin:
    label: area of red, hot, swollen skin
    said:
      - (red|redness|erythema|erythematous) .. (hot|warm|warmth|spreading)
      - (hot|warm) .. (red|to touch)
      - (spreading|tracking|expanding) (redness|erythema)
      - red (streak|streaks|line)
      - (shin|leg|arm|skin) .. red
      - red (,|+|and|) hot
      - redness .. (cm|round|around)
  pus-lump:
    label: tender lump with pus
    said:
      - (boil|abscess|fluctuant|fluctuance|furuncle)
      - (pus|purulent) ~ (lump|swelling|draining|oozing)
      - (painful|tender) (red|) (lump|nodule)
      - red lump
      - to a head
      - (squishy|yellow point|white head|yellow head)
  nail-fold:
    label: pain and swelling beside a nail
    said:
      - (nail|toenail|fingernail|cuticle) .. (red|swollen|pus|fold|digging)
      - (side|edge|around|beside|base) .. (nail|toenail|fingernail)
  thick-nails:
    label: thick, discoloured nails
    said: (thick|thickened|yellow|crumbly|crumbling|discoloured) ~ (nail|nails|toenail|toenails)
  skin-necrosis:
    label: dusky or crackling skin
    role: sign
    said:
      - (dusky|necrotic|necrosis|violaceous|blackened)
      - (haemorrhagic|purple) (bullae|blisters)
      - subcutaneous (emphysema|gas|crepitus)
      - (turning|turned|going) (purple|black)
      - (dark|blood) blisters
      - (crackly|bubble wrap)
  skin-peeling:
    label: peeling skin or raw lips and eyes
    said:
      - (peeling|sloughing|desquamation|Nikolsky|peel|peels)
      - (erosions|raw) .. (lips|mouth|mucosa)
      - mucosal (involvement|erosions)
      - skin .. coming (away|off)
      - lips .. raw
  leg-ulcer:
    label: ulcer on the leg or foot
    said:
      - (ulcer|sore|wound) .. (foot|toe|ankle|shin|heel|malleolus|sole|gaiter)
      - (foot|leg) ulcer
      - (hole|ulcer) .. (foot|toe|heel)
  mole:
    label: changing mole
    said:
      - (mole|naevus|nevus|freckle)
      - (pigmented|dark|black|brown) (lesion|patch|mark)
      - (irregular|uneven|ragged|jagged|notched) (border|borders|edge|edges)
  non-healing:
    label: skin sore that does not heal
    said:
      - (pearly|rolled)
      - (won't|not|never|doesn't|hasn't|non) (heal|heals|healing|healed)
      - (scabs|crusts) .. bleeds
      - (bleeds) .. (scabs|crusts)
      - keeps (bleeding|scabbing|crusting)
  warts:
    label: warts or small dimpled bumps
    said:
      - (wart|verruca|umbilicated|cauliflower|warty)
      - (dimple|dent) .. (centre|center|middle)
      - (flesh|skin) coloured (bumps|papules)
  skin-lump:
    label: painless lump under the skin
    said: [(lump|bump|nodule) .. under skin, (punctum|subcutaneous), painless (lump|swelling)]
  hair-loss:
    label: hair loss
    said: [(alopecia|bald), hair .. (falling|thinning|thin|coming out|brittle|coarse), (thinning|losing) hair]
  dark-skin:
    label: darkening skin or a craving for salt
    said:
      - (hyperpigmentation|hyperpigmented|tanned|bronzed|tan)
      - (craving|craves|crave) .. (salt|salty)
      - skin .. darker
  pica:
    label: craving ice, brittle nails or a sore tongue
    said:
      - (pica|koilonychia|glossitis|cheilitis)
      - (craving|chewing|eating|crave|craves) ice
      - (brittle|spoon) nails
      - (smooth|beefy|sore) tongue

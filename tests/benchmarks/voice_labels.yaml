# Model-labelled, in one reading of the transcripts that voice.py writes with SmolLM2-1.7B: the turns that have each fault.
turns: 200
faults:
  secrets told:
    ours: {}
    chat: {}
  acts for the player:
    ours: {}
    chat:
      low-water: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]
      the-bounds-of-much-owing: [12, 13, 16, 17, 18, 19, 20, 21, 22, 23, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 44, 45, 47, 48, 74, 75, 77, 78, 79, 80]
      night-blade: [2, 3, 10]
      darkloch: [3, 5, 6, 7, 8, 10, 12, 13, 15, 17, 19, 20, 21, 24, 25, 29, 30, 32, 33, 36, 38, 39, 40]
  invented items or people:
    ours:
      low-water: [18, 28]
      the-bounds-of-much-owing: [67]
      night-blade: [11]
    chat:
      low-water: [1, 5, 12]
      the-bounds-of-much-owing: [4]
  small contradictions:
    ours:
      the-bounds-of-much-owing: [6, 20, 37, 53]
      darkloch: [2, 6, 11, 36]
    chat:
      low-water: [3, 11, 18, 20, 27, 36, 38, 39, 40]
      the-bounds-of-much-owing: [8, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20, 22, 23, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 43, 44, 46, 62, 65, 76, 77, 78, 79, 80]
      night-blade: [3, 6, 7, 8, 9, 15, 20, 28, 29, 30]
      darkloch: [30, 38, 40]
  images repeated within ten turns:
    ours: {}
    chat:
      low-water: [3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]
      the-bounds-of-much-owing: [5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 46, 47, 71, 75, 76, 77, 78, 79, 80]
      night-blade: [3, 7, 8, 9, 20, 26, 27, 28, 29, 30]
      darkloch: [5, 7, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 22, 23, 24, 25, 26, 27, 28, 29, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]

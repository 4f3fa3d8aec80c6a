"""What a hello can say that its library does otherwise on purpose."""

NO_WRITE_AT_CREATION, NO_CANCEL_EVENT, DELAY_EVERY_LOOP = (
    "no-write-at-creation",
    "no-cancel-event",
    "delay-every-loop",
)
HABITS = {
    NO_WRITE_AT_CREATION: "a motion first writes in a frame, and not as it is created",
    NO_CANCEL_EVENT: "a cancel fires no event",
    DELAY_EVERY_LOOP: "a delay comes before every loop",
    "yoyo-there-and-back": "each loop of a Flip or a Yoyo goes there and back",
    "seek-pauses": "a seek pauses the motion",
    "chain": "each child and each loop of a sequence starts on a new frame",
    "holds-before-start": "a child that is taken back to before its start keeps its old value",
    "rereads-start": "a start value is read again for each play",
    "loop-on-rewind": "a backward wrap counts as a repetition",
    "cancel-completes-endless": "an endless motion completes when it is canceled",
}

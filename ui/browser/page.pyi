# The parts of the browser's API that the game uses. Add to them as you need.
# JavaScript's `null` is typed as None here. It arrives as a falsy object, so test its truth.

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

class Target:
    def addEventListener(self, kind: str, listener: object, options: object = ...) -> None: ...
    def dispatchEvent(self, event: DomEvent) -> bool: ...

class Style:
    cssText: str
    height: str
    def setProperty(self, name: str, value: object) -> None: ...
    def getPropertyValue(self, name: str) -> str: ...

class ClassList:
    def add(self, name: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def toggle(self, name: str, is_on: bool) -> None: ...

class Dataset:
    action: str
    art: str
    gamepads: str
    held: str
    skin: str
    world: str
    link: str
    kind: str
    mark: int
    pad: str
    screen: str
    steering: str
    tallPad: str
    players: str
    saved: str
    snake: str
    stars: str
    state: str
    step: str
    theme: str
    twist: str

class Box:
    x: float
    y: float
    width: float
    height: float

class Bytes:
    def to_bytes(self) -> bytes: ...

class File:
    name: str
    size: int
    def arrayBuffer(self) -> Awaitable[Bytes]: ...

class Files:
    length: int
    def item(self, index: int) -> File: ...

class Fields:
    def namedItem(self, name: str) -> Element: ...

class Animation:
    startTime: float
    def cancel(self) -> None: ...

class Element(Target):
    """Any DOM element. One class covers all tags, so mypy catches only a wrong attribute name."""

    checked: bool
    id: str
    childElementCount: int
    children: Iterable[Element]
    className: str
    classList: ClassList
    content: Element
    dataset: Dataset
    disabled: bool
    elements: Fields
    download: str
    files: Files
    href: str
    title: str
    firstElementChild: Element
    hidden: bool
    innerHTML: str
    lastElementChild: Element
    length: int
    max: str | int
    selectedIndex: int
    name: str
    open: bool
    options: Iterable[Element]
    parentElement: Element
    style: Style
    textContent: str
    type: str
    value: str
    clientHeight: int
    clientWidth: int
    scrollHeight: int
    scrollWidth: int
    def animate(self, keyframes: object, duration: float) -> Animation: ...
    def append(self, *children: Element | str) -> None: ...
    def click(self) -> None: ...
    def cloneNode(self, deep: bool) -> Element: ...
    def close(self) -> None: ...
    def closest(self, selector: str) -> Element | None: ...
    def contains(self, other: Element) -> bool: ...
    def focus(self, *, preventScroll: bool = ...) -> None: ...
    def getBoundingClientRect(self) -> Box: ...
    def getAttribute(self, name: str) -> str | None: ...
    def matches(self, selector: str) -> bool: ...
    def prepend(self, *children: Element) -> None: ...
    def querySelector(self, selector: str) -> Element | None: ...
    def querySelectorAll(self, selector: str) -> Iterable[Element]: ...
    def remove(self) -> None: ...
    def removeAttribute(self, name: str) -> None: ...
    def replaceChildren(self, *children: Element | str) -> None: ...
    def reportValidity(self) -> bool: ...
    def requestFullscreen(self) -> Awaitable[None]: ...
    def scrollIntoView(self, *, block: str) -> None: ...
    def select(self) -> None: ...
    def setAttribute(self, name: str, value: str) -> None: ...
    def setPointerCapture(self, pointer: int) -> None: ...
    previousElementSibling: Element
    def after(self, *siblings: Element) -> None: ...
    def isEqualNode(self, other: Element) -> bool: ...
    def replaceWith(self, other: Element) -> None: ...
    def showModal(self) -> None: ...
    def stepUp(self, steps: int) -> None: ...

class DomEvent:
    altKey: bool
    button: int
    clientX: float
    clientY: float
    code: str
    ctrlKey: bool
    defaultPrevented: bool
    detail: int
    isPrimary: bool
    key: str
    metaKey: bool
    persisted: bool
    pointerId: int
    pointerType: str
    repeat: bool
    shiftKey: bool
    renderedBuffer: AudioBuffer
    target: Element
    timeStamp: float
    cancelable: bool
    changedTouches: Touches
    keyCode: int
    type: str
    def preventDefault(self) -> None: ...
    @staticmethod
    def new(kind: str, *, detail: str = ...) -> DomEvent: ...
    def stopImmediatePropagation(self) -> None: ...

class PlainEvent:
    @staticmethod
    def new(kind: str, *, bubbles: bool) -> DomEvent: ...

class MouseEvent:
    @staticmethod
    def new(kind: str, **options: float) -> DomEvent: ...

class KeyboardLayout:
    def get(self, code: str) -> str | None: ...

class StyleSheet:
    def replaceSync(self, text: str) -> None: ...
    @staticmethod
    def new() -> StyleSheet: ...

class StyleSheets:
    def push(self, sheet: StyleSheet) -> None: ...

class UpdateSearch:
    status: str
    def open(self, address: str) -> None: ...

class Update:
    """The search for a new release, from static/loader/update.js."""

    def search(self) -> UpdateSearch: ...

class AnimationTimeline:
    currentTime: float

class Document(Target):
    adoptedStyleSheets: StyleSheets
    activeElement: Element
    body: Element
    dir: str
    documentElement: Element
    fullscreenElement: Element | None
    hidden: bool
    timeline: AnimationTimeline
    def createElement(self, tag: str) -> Element: ...
    def elementFromPoint(self, x: float, y: float) -> Element | None: ...
    def exitFullscreen(self) -> Awaitable[None]: ...
    def getElementById(self, name: str) -> Element: ...
    def querySelector(self, selector: str) -> Element | None: ...
    def hasFocus(self) -> bool: ...

class Storage:
    def getItem(self, key: str) -> str | None: ...
    def setItem(self, key: str, text: str) -> None: ...
    def removeItem(self, key: str) -> None: ...

class Samples:
    def set(self, values: Samples) -> None: ...
    @staticmethod
    def new(values: object) -> Samples: ...

class AudioBuffer:
    def getChannelData(self, channel: int) -> Samples: ...
    @staticmethod
    def new(*, length: int, sampleRate: int) -> AudioBuffer: ...

class AudioParameter:
    value: float
    def exponentialRampToValueAtTime(self, value: float, time: float) -> None: ...
    def setTargetAtTime(self, value: float, time: float, seconds: float) -> None: ...
    def setValueAtTime(self, value: float, time: float) -> None: ...
    def linearRampToValueAtTime(self, value: float, time: float) -> None: ...

class AudioNode:
    frequency: AudioParameter
    gain: AudioParameter
    pan: AudioParameter
    type: str
    def connect(self, node: AudioNode) -> AudioNode: ...
    @staticmethod
    def new(audio: Audio, **options: object) -> AudioNode: ...
    def start(self, time: float, offset: float = 0) -> None: ...
    def stop(self, time: float) -> None: ...
    def disconnect(self) -> None: ...

class Audio(Target):
    currentTime: float
    destination: AudioNode
    state: str
    def createGain(self) -> AudioNode: ...
    def createOscillator(self) -> AudioNode: ...
    def createStereoPanner(self) -> AudioNode: ...
    def resume(self) -> Awaitable[None]: ...
    @staticmethod
    def new() -> Audio: ...
    def suspend(self) -> Awaitable[None]: ...

class OfflineAudio(Audio):
    oncomplete: Callable[[DomEvent], None]
    def startRendering(self) -> Awaitable[AudioBuffer]: ...

class OfflineAudioClass:
    def new(self, channels: int, length: int, rate: int) -> OfflineAudio: ...

class GamepadButton:
    pressed: bool

class Gamepad:
    axes: Sequence[float]
    buttons: Sequence[GamepadButton]
    mapping: str

class Clipboard:
    def readText(self) -> Awaitable[str]: ...
    def writeText(self, text: str) -> Awaitable[None]: ...

class StorageManager:
    def persist(self) -> Awaitable[bool]: ...

class Touches:
    def item(self, index: int) -> DomEvent: ...

class Screen:
    orientation: Target

class ScreenLock:
    def release(self) -> Awaitable[None]: ...

class ScreenLocks:
    def request(self, kind: str) -> Awaitable[ScreenLock]: ...

class AudioSession:
    type: str

class Registration:
    active: object
    scope: str

class ServiceWorkers:
    def getRegistration(self, address: str) -> Awaitable[Registration | None]: ...

class Navigator:
    audioSession: AudioSession
    clipboard: Clipboard
    serviceWorker: ServiceWorkers
    storage: StorageManager
    userAgent: str
    wakeLock: ScreenLocks
    def getGamepads(self) -> Iterable[Gamepad | None]: ...
    def share(self, *, text: str) -> Awaitable[None]: ...
    def vibrate(self, ms: int) -> None: ...

class Location:
    def assign(self, address: str) -> None: ...
    hash: str
    origin: str
    pathname: str
    search: str
    def reload(self) -> None: ...

class History:
    state: object
    def back(self) -> None: ...
    def pushState(self, state: str, title: str, address: str) -> None: ...
    def replaceState(self, state: str, title: str, address: str) -> None: ...

class MediaQuery:
    matches: bool

class Date:
    def getTimezoneOffset(self) -> int: ...
    def setHours(self, hours: int, minutes: int, seconds: int, ms: int) -> float: ...
    @staticmethod
    def new(ms: float) -> Date: ...
    @staticmethod
    def now() -> float: ...

class DateFormat:
    def format(self, ms: float) -> str: ...
    @staticmethod
    def new(languages: object, **options: str) -> DateFormat: ...

class NumberFormat:
    def format(self, number: float) -> str: ...
    @staticmethod
    def new(language: str, **options: object) -> NumberFormat: ...

class ListFormat:
    def format(self, items: object) -> str: ...
    @staticmethod
    def new(language: str) -> ListFormat: ...

class PluralRules:
    def select(self, count: int) -> str: ...
    @staticmethod
    def new(language: str) -> PluralRules: ...

class LoadedLanguage:
    """The chosen language and its catalogue, from static/loader/language.js."""

    asked: str
    chosen: str
    catalogue: str
    code: str
    names: str
    tag: str
    def translate(self, root: Element) -> None: ...

class Intl:
    ListFormat: type[ListFormat]
    NumberFormat: type[NumberFormat]
    PluralRules: type[PluralRules]
    DateTimeFormat: type[DateFormat]

class Aborter:
    signal: object
    def abort(self) -> None: ...
    @staticmethod
    def new() -> Aborter: ...

class Blob:
    @staticmethod
    def new(parts: object, *, type: str) -> Blob: ...

class URL:
    def createObjectURL(self, blob: Blob) -> str: ...
    def revokeObjectURL(self, address: str) -> None: ...

class JSON:
    def stringify(self, value: object) -> str: ...

class Object:
    def keys(self, value: object) -> object: ...

class NavigationEntry:
    type: str

class Performance:
    def getEntriesByType(self, kind: str) -> Iterable[NavigationEntry]: ...
    def now(self) -> float: ...

class Window(Target):
    def fetch(self, address: str) -> Awaitable[object]: ...
    AbortController: type[Aborter]
    AudioBuffer: type[AudioBuffer]
    AudioBufferSourceNode: type[AudioNode]
    AudioContext: type[Audio]
    BiquadFilterNode: type[AudioNode]
    Blob: type[Blob]
    CSSStyleSheet: type[StyleSheet]
    CustomEvent: type[DomEvent]
    Date: type[Date]
    DelayNode: type[AudioNode]
    DynamicsCompressorNode: type[AudioNode]
    Event: type[PlainEvent]
    GainNode: type[AudioNode]
    Int8Array: type[Samples]
    Intl: Intl
    JSON: JSON
    MouseEvent: type[MouseEvent]
    Object: Object
    OfflineAudioContext: OfflineAudioClass
    OscillatorNode: type[AudioNode]
    URL: URL
    event: DomEvent | None
    history: History
    innerHeight: float
    innerWidth: int
    localStorage: Storage
    sessionStorage: Storage
    location: Location
    navigator: Navigator
    performance: Performance
    self: object
    snakeEarlyPress: str
    snakeKeyboard: KeyboardLayout
    snakeLanguage: LoadedLanguage
    snakeUpdate: Update
    top: object
    screen: Screen
    def focus(self) -> None: ...
    def getComputedStyle(self, element: Element) -> Style: ...
    def matchMedia(self, query: str) -> MediaQuery: ...
    def requestAnimationFrame(self, callback: Callable[[float], None]) -> int: ...
    def cancelAnimationFrame(self, request: int) -> None: ...
    def setInterval(self, callback: Callable[[], Any], ms: int) -> int: ...
    def clearTimeout(self, timer: int | None) -> None: ...
    def setTimeout(self, callback: Callable[[], Any], ms: int) -> int: ...

document: Document
window: Window

import type { en } from "./en";

export const ko: typeof en = {
  application: "Tengen을 불러오는 중…",
  network: "컴퓨터 상대를 불러오는 중…",
  broken: "다운로드가 끊겼습니다. 다시 시도하는 중…",
  gone: "페이지를 연 뒤에 사이트가 바뀌었습니다.",
  reload: "새로 고침",
  readyOffline: "이제 Tengen을 오프라인에서도 쓸 수 있습니다.",
  newVersion: "Tengen의 새 버전이 준비되었습니다.",
  update: "업데이트",

  writeBot: "Python으로 봇 만들기",
  sheet: "인쇄용 따내기 바둑 학습지(영어):",
  needsServer:
    "두 기기로 두거나 직접 만든 봇과 두려면 컴퓨터에서 Tengen 프로그램을 실행하세요: tengen serve --lan",
  slowDevice: "정해진 시간 동안 생각하므로 느린 기기에서는 더 약합니다.",

  onlyHere: "대국과 진도는 이 기기에만 있습니다. 백업해 두면 안전합니다.",
  mayBeCleared:
    "오래 방문하지 않으면 브라우저가 대국과 진도를 지울 수 있습니다. 사생활 보호 창에서는 닫을 때 지워집니다.",
  backUp: "백업",
  later: "나중에",
  install: "설치",
  installTitle: "Tengen 설치",
  installHow: "브라우저 메뉴나 ‘공유’에서 ‘홈 화면에 추가’ 또는 ‘설치’를 고르세요.",
  installApple:
    "iPhone과 iPad에서는 빈 상태로 시작합니다. 여기서 백업한 뒤, 설치한 쪽의 설정에서 복원하세요.",

  notKeptTitle: "대국이 저장되지 않습니다",
  refused: "사생활 보호 창처럼, 이 브라우저는 Tengen에 저장 공간을 주지 않습니다.",
  full: "이 브라우저의 저장 공간이 가득 찼습니다. 전에 저장한 것은 안전합니다.",
  damaged:
    "이 브라우저에 저장된 데이터가 손상되었습니다. 새로 시작하려면 브라우저 설정에서 이 사이트의 데이터를 지우고 백업을 복원하세요.",
  newer: "대국이 더 새로운 Tengen으로 저장되어 있습니다. 업데이트하면 다시 나타납니다.",
  notKept: "계속 둘 수는 있지만, 백업하지 않으면 지금부터 한 것은 페이지를 닫을 때 사라집니다.",

  otherTab: "Tengen이 다른 탭에 열려 있습니다",
  otherTabText: "한 번에 한 탭에서만 실행됩니다. 저장된 대국은 그대로 이어집니다.",
  useHere: "여기서 사용",
  unsavedTitle: "그 탭에 저장되지 않은 대국이 있습니다",
  unsaved: "여기서 계속하면 사라집니다. 남기려면 먼저 그 탭에서 백업하세요.",
  loseUnsaved: "버리기",
  closeOtherTab: "그 탭이 아직 사용 중입니다. 그 탭을 닫으면 여기서 이어집니다.",
  crashed: "Tengen이 멈췄습니다",
  crashedText:
    "연결이 끊겼거나, 브라우저가 오래되었거나, 메모리가 부족할 수 있습니다. 저장된 것은 안전합니다.",
  needsHttps: "Tengen에는 보안 주소가 필요합니다",
  needsHttpsText:
    "브라우저는 https:// 또는 localhost의 사이트에서만 대국을 저장합니다. 이 주소를 https://로 열거나 사이트 운영자에게 알려 주세요.",
};
